WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wcast-qual -Wwrite-strings -Wstrict-prototypes -Wmissing-prototypes -Wdouble-promotion

# No feature macro is set, so only ISO C is declared. src/base/os_*.c and the tests ask for more.
AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/src/include \
	-DPKGDATADIR='"$(pkgdatadir)"' $(YAML_CFLAGS) $(JANSSON_CFLAGS) $(UTF8PROC_CFLAGS) \
	$(CURSES_CFLAGS) $(CMOCKA_CFLAGS)
# Fused multiply-adds would make a seed play differently on different processors.
# Without errno to set, a square root is one instruction.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno $(WARNINGS) $(WERROR)
posix_cppflags = -D_DEFAULT_SOURCE $(AM_CPPFLAGS)

if PROGRAM
# The program and the tests link the engine's own objects, and so reach its internals.
noinst_LIBRARIES = libengine.a libtools.a
bin_PROGRAMS = emobet
endif
libengine_a_SOURCES = $(engine_sources) \
	src/base/os_process.c src/base/os_terminal.c src/base/os_threads.c src/base/os_writing.c
emobet_LDADD = libtools.a $(LDADD) $(CURSES_LIBS)
LDADD = libengine.a $(YAML_LIBS) $(JANSSON_LIBS) $(UTF8PROC_LIBS) $(UNISTRING_LIBS) $(THREAD_LIBS)

if LIBRARY
lib_LTLIBRARIES = libemobet.la
include_HEADERS = src/include/emobet.h
pkgconfig_DATA = emobet.pc
endif
pkgconfigdir = $(libdir)/pkgconfig
# The shared library exports only what emobet.h marks with EMOBET_API. A static library cannot
# hide a name, so private_names.h gives each of the others a prefix that no host will use.
libemobet_la_SOURCES = $(engine_sources) src/base/os_abort.c
libemobet_la_CPPFLAGS = $(COMPILE_ONCE) -DEMOBET_LIBRARY -include private_names.h $(AM_CPPFLAGS)
libemobet_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
libemobet_la_LIBADD = $(YAML_LIBS) $(JANSSON_LIBS) $(UTF8PROC_LIBS)
# CURRENT:REVISION:AGE; "Updating version info" in libtool's manual has the rules.
libemobet_la_LDFLAGS = -version-info 1:0:1 -no-undefined

# It is replaced only when it differs, since the whole library is then compiled again.
private_names.h: src/private_names.awk $(libemobet_la_SOURCES)
	@(cd $(srcdir) && $(AWK) -f src/private_names.awk $(libemobet_la_SOURCES)) >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
$(am_libemobet_la_OBJECTS): private_names.h

# The browser's player is built by `./dev web`, or comes with a release. It is installed if it is
# there. Both it and the program carry a checksum of their sources, so that a stale one is refused.
player_sources = \
	web/bridge.c \
	web/bridge.h \
	web/dom.ts \
	web/engine.ts \
	web/game.ts \
	web/main.ts \
	web/menu.ts \
	web/page.css \
	web/page.html \
	web/page.ts \
	web/people.ts \
	web/player.mk \
	web/questions.ts \
	web/replies.ts \
	web/screen_json.c \
	web/storage.ts \
	web/story.ts \
	web/study.ts \
	web/study_calls.c \
	web/transcript.ts \
	web/why.ts
player_engine = $(libemobet_la_SOURCES) \
	src/study/assignment.c src/study/replay.c src/study/sitting.c src/study/sitting.h
nodist_emobet_SOURCES = engine_stamp.c
stamped = configure.ac $(player_engine) $(player_sources)
engine_stamp.c: $(stamped)
	$(AM_V_GEN)(cd $(srcdir) && cat $(stamped)) | cksum | \
		$(AWK) '{print "const char engine_stamp[] = \"" $$1 "\";"}' >$@

player: engine_stamp.c
	$(MAKE) -C $(srcdir) -f web/player.mk ENGINE='$(player_engine)' VERSION='$(VERSION)' \
		STAMP="$$(cut -d '"' -f 2 engine_stamp.c)"

install-data-local:
	if test -f $(srcdir)/web/player.html; then \
		$(MKDIR_P) '$(DESTDIR)$(pkgdatadir)/web' && \
		$(INSTALL_DATA) $(srcdir)/web/player.html '$(DESTDIR)$(pkgdatadir)/web'; fi

uninstall-local:
	rm -f '$(DESTDIR)$(pkgdatadir)/web/player.html'

dist-hook: engine_stamp.c
	@grep -qs "engine $$(cut -d '"' -f 2 engine_stamp.c)" $(srcdir)/web/player.html || \
		{ echo "A release carries the browser's player: run ./dev web first." >&2; exit 1; }
	cp $(srcdir)/web/player.html $(distdir)/web

CLEANFILES = private_names.h engine_stamp.c

engine_sources = \
	src/base/arena.c \
	src/base/arena.h \
	src/base/cell_values.c \
	src/base/cell_values.h \
	src/base/common.h \
	src/base/csv.c \
	src/base/csv.h \
	src/base/decimal.c \
	src/base/decimal.h \
	src/base/encoding.c \
	src/base/encoding.h \
	src/base/files.c \
	src/base/files.h \
	src/base/loader.c \
	src/base/loader.h \
	src/base/names.c \
	src/base/names.h \
	src/base/os.h \
	src/base/os_posix.c \
	src/base/os_private.h \
	src/base/os_reading.c \
	src/base/os_windows.c \
	src/base/pasted.c \
	src/base/pasted.h \
	src/base/problems.c \
	src/base/problems.h \
	src/base/rng.h \
	src/base/slice.c \
	src/base/slice.h \
	src/base/source.c \
	src/base/source.h \
	src/base/spelling.c \
	src/base/spelling.h \
	src/base/unicode.c \
	src/base/unicode.h \
	src/affect/alma_step.c \
	src/affect/appraisal.c \
	src/affect/appraisal.h \
	src/affect/dynamics.h \
	src/affect/emotion.c \
	src/affect/emotion.h \
	src/affect/memory.c \
	src/affect/memory.h \
	src/affect/mind.c \
	src/affect/mind.h \
	src/affect/model.c \
	src/affect/model.h \
	src/affect/mood.c \
	src/affect/mood.h \
	src/affect/pad.h \
	src/affect/parameters.h \
	src/affect/personality.c \
	src/affect/personality.h \
	src/affect/plutchik.c \
	src/affect/plutchik.h \
	src/affect/steady.c \
	src/affect/ties.c \
	src/affect/ties.h \
	src/routine/built_in.c \
	src/routine/crowd.c \
	src/routine/crowd.h \
	src/routine/kernel.c \
	src/routine/kernel.h \
	src/routine/kernel_plan.c \
	src/routine/lanes.h \
	src/routine/reader.c \
	src/routine/reader.h \
	src/routine/rows.c \
	src/routine/rows.h \
	src/routine/sheet.c \
	src/routine/sheet.h \
	src/routine/tables.c \
	src/routine/tables.h \
	src/routine/village_names.c \
	src/routine/village_names.h \
	src/routine/villager.c \
	src/routine/villager.h \
	src/story/clock.c \
	src/story/clock.h \
	src/story/expression.c \
	src/story/expression.h \
	src/story/line_ids.c \
	src/story/line_ids.h \
	src/story/measure.c \
	src/story/measure_runs.c \
	src/story/plurals.c \
	src/story/plurals.h \
	src/story/step_kinds.c \
	src/story/step_kinds.h \
	src/story/story.c \
	src/story/story.h \
	src/story/tree.h \
	src/game/actions.c \
	src/game/asking.c \
	src/game/cast.c \
	src/game/emotion_steps.c \
	src/game/evaluate.c \
	src/game/experience.c \
	src/game/faults.c \
	src/game/filling.c \
	src/game/game.c \
	src/game/game.h \
	src/game/layout.c \
	src/game/memory_steps.c \
	src/game/menu.c \
	src/game/queries.c \
	src/game/queries.h \
	src/game/review.c \
	src/game/runs.h \
	src/game/saved_lists.h \
	src/game/scenes.c \
	src/game/strands.c \
	src/game/texts.c \
	src/game/texts.h \
	src/game/ticks.c \
	src/game/time.c \
	src/game/variation.c \
	src/game/walker.c \
	src/game/walker.h \
	src/yaml/draft.c \
	src/yaml/events.c \
	src/yaml/events.h \
	src/yaml/fields.c \
	src/yaml/fields.h \
	src/yaml/habits.c \
	src/yaml/habits.h \
	src/yaml/layout_errors.c \
	src/yaml/misreads.c \
	src/yaml/quantities.c \
	src/yaml/repair.h \
	src/yaml/syntax_errors.c \
	src/yaml/tabs.c \
	src/yaml/tree.c \
	src/yaml/tree.h \
	src/yaml/typed_line.c \
	src/yaml/typed_line.h \
	src/yaml/valid_yaml.c \
	src/yaml/whitespace.c \
	src/yaml/whitespace.h \
	src/compile/behaviours.c \
	src/compile/compiler.c \
	src/compile/compiler.h \
	src/compile/event_reader.c \
	src/compile/expression_reader.c \
	src/compile/grammar.c \
	src/compile/ids.c \
	src/compile/line_reader.c \
	src/compile/memory_reader.c \
	src/compile/model_reader.c \
	src/compile/name_templates.c \
	src/compile/npc_reader.c \
	src/compile/open.c \
	src/compile/open.h \
	src/compile/operands.c \
	src/compile/parameters.c \
	src/compile/parser.c \
	src/compile/parser.h \
	src/compile/plutchik_reader.c \
	src/compile/query_arguments.c \
	src/compile/questions.c \
	src/compile/renames.c \
	src/compile/routine_reader.c \
	src/compile/step_mistakes.c \
	src/compile/step_reader.c \
	src/compile/step_reader.h \
	src/compile/step_values.c \
	src/compile/story_reader.c \
	src/compile/text_reader.c \
	src/compile/variables.c \
	src/save/branches.c \
	src/save/clues.c \
	src/save/clues.h \
	src/save/fields.c \
	src/save/fields.h \
	src/save/game_state.c \
	src/save/json_printer.c \
	src/save/json_text.c \
	src/save/labels.c \
	src/save/labels.h \
	src/save/landmarks.c \
	src/save/landmarks.h \
	src/save/losses.c \
	src/save/losses.h \
	src/save/marks.c \
	src/save/npc_state.c \
	src/save/old_scenes.c \
	src/save/old_scenes.h \
	src/save/place.c \
	src/save/renames.c \
	src/save/renames.h \
	src/save/rewording.c \
	src/save/rewording.h \
	src/save/runs.c \
	src/save/save.h \
	src/save/twins.c \
	src/save/twins.h \
	src/save/values.c \
	src/lang/apply.c \
	src/lang/cells.c \
	src/lang/interface.c \
	src/lang/merge.c \
	src/lang/pairing.c \
	src/lang/pairing.h \
	src/lang/paths.c \
	src/lang/renaming.c \
	src/lang/renaming.h \
	src/lang/review.c \
	src/lang/rewording.c \
	src/lang/similar_rows.c \
	src/lang/similar_rows.h \
	src/lang/source_strings.c \
	src/lang/table.c \
	src/lang/table.h \
	src/lang/translation.h \
	src/lang/wordings.c \
	src/api/crowd.c \
	src/api/game.c \
	src/api/line_reasons.c \
	src/api/looking.c \
	src/api/mind.c \
	src/api/story.c \
	src/api/why.c \
	src/api/why.h \
	src/api/words.c \
	src/api/world.c \
	src/play/endings.c \
	src/play/everyday_reasons.c \
	src/play/explain.c \
	src/play/explain.h \
	src/play/host.c \
	src/play/impressions.c \
	src/play/moves.h \
	src/play/phrases.c \
	src/play/phrases.h \
	src/play/player_view.h \
	src/play/playthrough.c \
	src/play/playthrough.h \
	src/play/reasons.c \
	src/play/record.c \
	src/play/remarks.c \
	src/play/sightings.c \
	src/play/transcript.c \
	src/play/transcript.h

libtools_a_SOURCES = \
	src/base/named_encodings.c \
	src/base/named_encodings.h \
	src/base/wrap.c \
	src/base/wrap.h \
	src/roam/actions.c \
	src/roam/acts.c \
	src/roam/behaviour.c \
	src/roam/behaviour_reader.c \
	src/roam/cellar_plan.c \
	src/roam/cellar_plan.h \
	src/roam/cellars.c \
	src/roam/controls.c \
	src/roam/controls.h \
	src/roam/encounters.c \
	src/roam/game_access.c \
	src/roam/level_making.c \
	src/roam/level_reader.c \
	src/roam/map.c \
	src/roam/map.h \
	src/roam/map_reader.c \
	src/roam/names_reader.c \
	src/roam/news.c \
	src/roam/people_reader.c \
	src/roam/player.h \
	src/roam/questions.c \
	src/roam/sight.c \
	src/roam/travel.c \
	src/roam/turn.c \
	src/roam/view.c \
	src/roam/view.h \
	src/roam/village.c \
	src/roam/world.c \
	src/roam/world.h \
	src/roam/world_config.h \
	src/roam/world_reader.c \
	src/roam/world_save.c \
	src/roam/world_save.h \
	src/session/bundle.c \
	src/session/bundle.h \
	src/session/descriptions.c \
	src/session/descriptions.h \
	src/session/endings_found.c \
	src/session/opening.c \
	src/session/opening.h \
	src/session/page.c \
	src/session/page.h \
	src/session/page_html.c \
	src/session/page_style.c \
	src/session/reload.c \
	src/session/reload.h \
	src/session/roaming.c \
	src/session/roaming.h \
	src/session/save_folder.c \
	src/session/saving.c \
	src/session/saving.h \
	src/session/script.c \
	src/session/script.h \
	src/session/shipped.c \
	src/session/shipped.h \
	src/session/starter.c \
	src/session/starting_mood.c \
	src/session/story_files.c \
	src/session/title_menu.c \
	src/session/title_menu.h \
	src/session/tree_trace.c \
	src/session/tree_trace.h \
	src/session/tree_watch.c \
	src/session/tree_watch.h \
	src/session/tree_words.c \
	src/session/user_files.c \
	src/session/user_files.h \
	src/session/watch.c \
	src/session/watch.h \
	src/research/comparison.c \
	src/research/comparison.h \
	src/research/experiment.c \
	src/research/experiment.h \
	src/research/experiment_dialog.c \
	src/research/experiment_files.c \
	src/research/experiment_models.c \
	src/research/experiment_reader.c \
	src/research/experiment_reader.h \
	src/research/figures.h \
	src/research/isear.c \
	src/research/isear.h \
	src/research/mood_paths.c \
	src/research/npc_events.c \
	src/research/npc_report.c \
	src/research/npc_report.h \
	src/research/npc_writer.c \
	src/research/parallel.c \
	src/research/parallel.h \
	src/research/reaction_bars.c \
	src/research/state_chart.c \
	src/research/statistics.c \
	src/research/statistics.h \
	src/research/svg.c \
	src/research/svg.h \
	src/research/svg_labels.c \
	src/research/sweep.h \
	src/research/sweep_files.c \
	src/research/sweep_merge.c \
	src/research/sweep_model.c \
	src/research/sweep_plan.c \
	src/research/sweep_rows.c \
	src/research/sweep_run.c \
	src/research/sweep_run.h \
	src/research/sweep_setup.c \
	src/research/sweep_tally.c \
	src/research/sweep_workers.c \
	src/research/town.h \
	src/research/town_census.c \
	src/research/town_diary.c \
	src/study/assignment.c \
	src/study/conditions.c \
	src/study/figure.c \
	src/study/judging.c \
	src/study/logs.c \
	src/study/logs.h \
	src/study/measures.c \
	src/study/page.c \
	src/study/prompt.c \
	src/study/questions.c \
	src/study/reader.c \
	src/study/replay.c \
	src/study/results.h \
	src/study/sitting.c \
	src/study/sitting.h \
	src/study/study.h \
	src/study/tables.c \
	src/check/best.c \
	src/check/bounds.h \
	src/check/check.c \
	src/check/check.h \
	src/check/coverage.c \
	src/check/coverage.h \
	src/check/dead_steps.c \
	src/check/deeds.c \
	src/check/deeds.h \
	src/check/explore.c \
	src/check/explore.h \
	src/check/fix.c \
	src/check/graph.c \
	src/check/graph.h \
	src/check/lint.c \
	src/check/loops.c \
	src/check/margins.c \
	src/check/margins.h \
	src/check/mood_bounds.c \
	src/check/occasions.c \
	src/check/random_games.c \
	src/check/reach.c \
	src/check/recording.c \
	src/check/recording.h \
	src/check/searches.c \
	src/check/searches.h \
	src/check/stand_ins.c \
	src/check/stops.c \
	src/check/stops.h \
	src/check/story_test.c \
	src/check/story_test.h \
	src/check/story_test_reader.c \
	src/check/takes.c \
	src/check/tree_facts.c \
	src/check/tree_facts.h \
	src/check/tune.c \
	src/check/tune.h \
	src/check/tune_goals.c \
	src/check/tune_numbers.c \
	src/check/tune_rewrite.c \
	src/check/tune_search.c \
	src/check/tuner.h \
	src/check/values.c \
	src/check/values.h \
	src/lsp/analysis.c \
	src/lsp/analysis.h \
	src/lsp/code_actions.c \
	src/lsp/completion.c \
	src/lsp/cursor.c \
	src/lsp/cursor.h \
	src/lsp/diagnostics.c \
	src/lsp/document.c \
	src/lsp/document.h \
	src/lsp/hover.c \
	src/lsp/mentions.c \
	src/lsp/messages.c \
	src/lsp/messages.h \
	src/lsp/navigation.c \
	src/lsp/neighbours.c \
	src/lsp/rename.c \
	src/lsp/rename.h \
	src/lsp/rename_checks.c \
	src/lsp/renamed_key.c \
	src/lsp/requests.h \
	src/lsp/server.c \
	src/lsp/server.h \
	src/lsp/workspace.c \
	src/lsp/workspace.h

emobet_SOURCES = \
	src/tui/canvas.c \
	src/tui/canvas.h \
	src/tui/charts.c \
	src/tui/input.c \
	src/tui/input.h \
	src/tui/keys.c \
	src/tui/keys.h \
	src/tui/memory_list.c \
	src/tui/menu.c \
	src/tui/menu.h \
	src/tui/mind_panel.c \
	src/tui/notice.c \
	src/tui/notice.h \
	src/tui/npc_screen.c \
	src/tui/panels.h \
	src/tui/people_panel.c \
	src/tui/people_screen.c \
	src/tui/play_screen.c \
	src/tui/play_view.c \
	src/tui/play_view.h \
	src/tui/problem_view.c \
	src/tui/roam_panel.c \
	src/tui/roam_screen.c \
	src/tui/roam_view.c \
	src/tui/roam_view.h \
	src/tui/screens.c \
	src/tui/screens.h \
	src/tui/slot_prompt.c \
	src/tui/slot_prompt.h \
	src/tui/study_screen.c \
	src/tui/study_view.c \
	src/tui/study_view.h \
	src/tui/terminal.c \
	src/tui/terminal.h \
	src/tui/text_field.c \
	src/tui/text_field.h \
	src/tui/theme.c \
	src/tui/theme.h \
	src/tui/title_screen.c \
	src/tui/town_screen.c \
	src/tui/town_view.c \
	src/tui/town_view.h \
	src/tui/transcript_view.c \
	src/tui/transcript_view.h \
	src/tui/tree_screen.c \
	src/tui/tree_view.c \
	src/tui/tree_view.h \
	src/tui/why_screen.c \
	src/cli/check.c \
	src/cli/command.c \
	src/cli/command.h \
	src/cli/experiment.c \
	src/cli/experiment_report.c \
	src/cli/explore.c \
	src/cli/explore_json.c \
	src/cli/explore_report.c \
	src/cli/export.c \
	src/cli/graph.c \
	src/cli/isear_report.c \
	src/cli/json_line.c \
	src/cli/json_line.h \
	src/cli/line_play.c \
	src/cli/lsp.c \
	src/cli/main.c \
	src/cli/model.c \
	src/cli/new.c \
	src/cli/npc.c \
	src/cli/output.c \
	src/cli/output.h \
	src/cli/play.c \
	src/cli/play.h \
	src/cli/reports.h \
	src/cli/roam.c \
	src/cli/screen_play.c \
	src/cli/story_options.c \
	src/cli/story_options.h \
	src/cli/strings.c \
	src/cli/study.c \
	src/cli/study.h \
	src/cli/study_lines.c \
	src/cli/study_report.c \
	src/cli/sweep.c \
	src/cli/sweep_report.c \
	src/cli/test.c \
	src/cli/town.c \
	src/cli/town_json.c \
	src/cli/town_report.c \
	src/cli/tune.c

nobase_dist_pkgdata_DATA = \
	dialogs/last-ferry.de.csv \
	dialogs/last-ferry.yaml \
	dialogs/night-watch.yaml \
	dialogs/rescue.yaml \
	dialogs/rescue/table-1.yaml \
	dialogs/rhubarb-train.test.yaml \
	dialogs/rhubarb-train.yaml \
	dialogs/rhubarb-train/denis.yaml \
	dialogs/rhubarb-train/dot.yaml \
	dialogs/rhubarb-train/endings.yaml \
	dialogs/rhubarb-train/evenings.yaml \
	dialogs/rhubarb-train/events.yaml \
	dialogs/rhubarb-train/finale.yaml \
	dialogs/rhubarb-train/gossip.yaml \
	dialogs/rhubarb-train/hepworth.yaml \
	dialogs/rhubarb-train/ida.yaml \
	dialogs/rhubarb-train/tadek.yaml \
	dialogs/rhubarb-train/talk.yaml \
	dialogs/rhubarb-train/terms.yaml \
	dialogs/two-tempers.yaml \
	dialogs/unredeemed.test.yaml \
	dialogs/unredeemed.yaml \
	npcs/baffa/fabian.yaml \
	npcs/baffa/giovanna.yaml \
	npcs/baffa/nemesis.yaml \
	npcs/baffa/ruddyard.yaml \
	npcs/nessa.yaml \
	npcs/pim.yaml \
	npcs/rhubarb-train/denis.yaml \
	npcs/rhubarb-train/dot.yaml \
	npcs/rhubarb-train/hepworth.yaml \
	npcs/rhubarb-train/ida.yaml \
	npcs/rhubarb-train/tadek.yaml \
	npcs/sunniva.yaml \
	npcs/table-2.yaml \
	npcs/table-3.yaml \
	npcs/table-4.yaml \
	npcs/yuri.yaml \
	experiments/emobet-1.yaml \
	experiments/emobet-2.yaml \
	experiments/isear.csv \
	experiments/plutchik.yaml \
	experiments/routine.yaml \
	experiments/studies/believability.yaml \
	experiments/studies/homemade.test.yaml \
	experiments/studies/homemade.yaml \
	experiments/sweeps/resentment.yaml \
	worlds/ouzel-green.yaml \
	worlds/ouzel-green/acts.yaml \
	worlds/ouzel-green/behaviours.yaml \
	worlds/ouzel-green/cast.yaml \
	worlds/ouzel-green/cellars.yaml \
	worlds/ouzel-green/company.yaml \
	worlds/ouzel-green/creatures/bat.yaml \
	worlds/ouzel-green/creatures/boggart.yaml \
	worlds/ouzel-green/creatures/ferret.yaml \
	worlds/ouzel-green/creatures/goggie.yaml \
	worlds/ouzel-green/creatures/padfoot.yaml \
	worlds/ouzel-green/creatures/pit-mouse.yaml \
	worlds/ouzel-green/creatures/pit-pony.yaml \
	worlds/ouzel-green/creatures/toad.yaml \
	worlds/ouzel-green/meeting.yaml \
	worlds/ouzel-green/neighbours.yaml \
	worlds/ouzel-green/routines.csv \
	worlds/ouzel-green/story.yaml \
	worlds/ouzel-green/talk.yaml \
	worlds/ouzel-green/villagers.yaml \
	schemas/dialog.schema.json \
	schemas/npc.schema.json \
	schemas/test.schema.json \
	starter/everyday-acts.yaml \
	starter/story.test.yaml \
	starter/story.yaml

dist_man_MANS = \
	man/emobet-dialog.5 \
	man/emobet-experiment.5 \
	man/emobet-model.5 \
	man/emobet-npc.5 \
	man/emobet-routines.5 \
	man/emobet-save.5 \
	man/emobet-strings.5 \
	man/emobet-study.5 \
	man/emobet-test.5 \
	man/emobet-world.5 \
	man/emobet.6 \
	man/libemobet.3

dist_doc_DATA = \
	README.md \
	LICENSE \
	NOTICES \
	CITATION.cff \
	docs/architecture.md \
	docs/behaviours.md \
	docs/editors.md \
	docs/experiments.md \
	docs/explore.md \
	docs/from-ink-and-yarn.md \
	docs/model.md \
	docs/mood-paths.svg \
	docs/performance.md \
	docs/reactions.md \
	docs/routines.md \
	docs/sharing.md \
	docs/studies.md \
	docs/sweeps.md \
	docs/tutorial.md

examplesdir = $(docdir)/examples
dist_examples_DATA = examples/host.c examples/host.py examples/toll.yaml \
	examples/market.c examples/market.yaml examples/guard.yaml examples/utf8.manifest

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/emobet

EXTRA_DIST = $(player_sources) web/eslint.config.js web/package.json web/tsconfig.json tests/web \
	README dev src/private_names.awk $(script_tests) $(library_tests) tests/harness.sh tests/screen/harness.sh \
	tests/cli/refuse_memory.c tests/cli/translation_properties.py \
	tests/cli/player_view_properties.py tests/cli/study_statistics.R tests/cli/study_files.sh \
	tests/cli/lsp_cases.py tests/cli/lsp_client.py tests/cli/lsp_neovim.lua bench/editing.py \
	editors/vscode/eslint.config.js editors/vscode/extension.js editors/vscode/package.json \
	tests/transcripts tests/situations tests/fixtures tests/fuzz/seeds tests/package \
	cross/deps.mk cross/mingw-notices cross/sources.sh cross/windows.mk tests/windows \
	bench/guards.js bench/page.js bench/guards.yaml \
	bench/run bench/city.awk bench/ink.js bench/ladder.awk bench/quarrel.yaml bench/replying.py bench/timing.h

# Every test speaks TAP, so that each case is counted and named.
TEST_EXTENSIONS = .test
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
TEST_LOG_DRIVER = $(LOG_DRIVER)
TEST_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export EMOBET='$(abs_builddir)/emobet' EMOBET_DATA='$(abs_srcdir)' \
	TEST_LOCALES='$(abs_builddir)/tests/locales' CMOCKA_MESSAGE_OUTPUT=TAP \
	CC='$(CC)' CFLAGS='$(CFLAGS)';
TESTS = $(check_PROGRAMS) $(script_tests)
if LIBRARY
TESTS += $(library_tests)
endif

library_tests = tests/cli/installed.test tests/cli/symbols.test

script_tests = \
	tests/cli/acts.test \
	tests/cli/affect.test \
	tests/cli/as_typed.test \
	tests/cli/behaviour.test \
	tests/cli/behaviour_tools.test \
	tests/cli/believability.test \
	tests/cli/values.test \
	tests/cli/variation.test \
	tests/cli/asking.test \
	tests/cli/check.test \
	tests/cli/completion.test \
	tests/cli/entries.test \
	tests/cli/experiment.test \
	tests/cli/explore.test \
	tests/cli/export.test \
	tests/cli/expressions.test \
	tests/cli/files.test \
	tests/cli/from_ink_and_yarn.test \
	tests/cli/graph.test \
	tests/cli/isear.test \
	tests/cli/layers.test \
	tests/cli/limits.test \
	tests/cli/lint.test \
	tests/cli/lives.test \
	tests/cli/lsp.test \
	tests/cli/memory.test \
	tests/cli/model.test \
	tests/cli/mistakes.test \
	tests/cli/no_memory.test \
	tests/cli/npc.test \
	tests/cli/play.test \
	tests/cli/player_view.test \
	tests/cli/play_behaviour.test \
	tests/cli/recording.test \
	tests/cli/release_1.test \
	tests/cli/ouzel_green.test \
	tests/cli/rhubarb_train.test \
	tests/cli/roam.test \
	tests/cli/save_edits.test \
	tests/cli/saves.test \
	tests/cli/schemas.test \
	tests/cli/stories.test \
	tests/cli/story_tests.test \
	tests/cli/study.test \
	tests/cli/sweep.test \
	tests/cli/sweep_model.test \
	tests/cli/town.test \
	tests/cli/translated_text.test \
	tests/cli/translation.test \
	tests/cli/tree.test \
	tests/cli/trials.test \
	tests/cli/tune.test \
	tests/cli/tutorial.test \
	tests/cli/typed.test \
	tests/cli/watch.test \
	tests/screen/asking.test \
	tests/screen/autosave.test \
	tests/screen/keyboard.test \
	tests/screen/player_view.test \
	tests/screen/playing.test \
	tests/screen/roam.test \
	tests/screen/study.test \
	tests/screen/terminal.test \
	tests/screen/testbed.test \
	tests/screen/town.test \
	tests/screen/trees.test \
	tests/screen/watch.test

if HAVE_CMOCKA
check_PROGRAMS = tests/unit/all
else
check-local:
	@echo 'The unit tests need cmocka; install it and run configure again.' >&2; exit 1
endif
tests_unit_all_LDADD = libtools.a $(LDADD) $(CMOCKA_LIBS)
tests_unit_all_CPPFLAGS = $(posix_cppflags)

tests_unit_all_SOURCES = \
	tests/unit/allocations.c \
	tests/unit/alma.c \
	tests/unit/appraisal.c \
	tests/unit/crowd.c \
	tests/unit/explore.c \
	tests/unit/helpers.c \
	tests/unit/host.h \
	tests/unit/host_game.c \
	tests/unit/host_hardships.c \
	tests/unit/host_people.c \
	tests/unit/host_playthrough.c \
	tests/unit/host_world.c \
	tests/unit/random_worlds.c \
	tests/unit/library.c \
	tests/unit/main.c \
	tests/unit/memory.c \
	tests/unit/playing.c \
	tests/unit/plutchik.c \
	tests/unit/roam.c \
	tests/unit/roamer.c \
	tests/unit/roamer.h \
	tests/unit/routines.c \
	tests/unit/save_edits.c \
	tests/unit/saves.c \
	tests/unit/social.c \
	tests/unit/steady.c \
	tests/unit/suite.h \
	tests/unit/text.c

# Only ./dev fuzz, ./dev threads and ./dev bench build these.
EXTRA_PROGRAMS = tests/fuzz/expression tests/fuzz/loader tests/fuzz/save tests/fuzz/tables \
	tests/threads/main bench/bots bench/crowd bench/guards bench/load bench/roam bench/turns
fuzz_sources = tests/fuzz/fuzz.c tests/fuzz/fuzz.h
tests_fuzz_expression_SOURCES = tests/fuzz/expression.c $(fuzz_sources)
tests_fuzz_loader_SOURCES = tests/fuzz/loader.c $(fuzz_sources)
tests_fuzz_tables_SOURCES = tests/fuzz/tables.c $(fuzz_sources)
tests_fuzz_save_SOURCES = tests/fuzz/save.c $(fuzz_sources)
bench_bots_SOURCES = bench/bots.c tests/unit/roamer.c
bench_bots_LDADD = libtools.a $(LDADD)
bench_roam_LDADD = libtools.a $(LDADD)
tests_threads_main_CPPFLAGS = $(posix_cppflags)
bench_crowd_CPPFLAGS = $(posix_cppflags)
bench_guards_CPPFLAGS = $(posix_cppflags)
bench_load_CPPFLAGS = $(posix_cppflags)
bench_roam_CPPFLAGS = $(posix_cppflags)
bench_turns_CPPFLAGS = $(posix_cppflags)

# A decimal comma, an I whose lower case is not i, and a decimal point of two bytes. None of these
# locales is installed by default.
check_DATA = tests/locales/de_DE.UTF-8/LC_NUMERIC tests/locales/tr_TR.UTF-8/LC_NUMERIC \
	tests/locales/ps_AF.UTF-8/LC_NUMERIC
$(check_DATA):
	$(AM_V_GEN)$(MKDIR_P) $(@D) && localedef -f UTF-8 -i "$$(basename $(@D) .UTF-8)" $(@D)

clean-local:
	rm -rf tests/locales

# Usage: make tidy FILE='src/x/y.c ...' [JOBS=N]. clang-tidy has to see each file as the compiler
# does. Its analyser chases pointers all over a large heap, and so is faster on huge pages.
JOBS = 1
tidy:
	@printf '$(srcdir)/%s\n' $(FILE) | \
		GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864 \
		xargs -P $(JOBS) -I @ clang-tidy --quiet @ -- \
		$(DEFS) $(posix_cppflags) -std=c11 -fno-caret-diagnostics

.PHONY: player tidy
