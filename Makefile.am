WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wcast-qual -Wwrite-strings -Wstrict-prototypes -Wmissing-prototypes -Wdouble-promotion

AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src -I$(srcdir)/src/include \
	-DPKGDATADIR='"$(pkgdatadir)"' $(YAML_CFLAGS) $(JANSSON_CFLAGS) $(CURSES_CFLAGS) $(CMOCKA_CFLAGS)
# Fused multiply-adds would make a seed play differently on different processors.
AM_CFLAGS = -std=c11 -ffp-contract=off $(WARNINGS) $(WERROR)

noinst_LIBRARIES = libemobet.a libstudy.a
bin_PROGRAMS = emobet
emobet_LDADD = libstudy.a libemobet.a $(YAML_LIBS) $(JANSSON_LIBS) $(CURSES_LIBS)

libemobet_a_SOURCES = \
	src/include/emobet.h \
	src/base/arena.c \
	src/base/arena.h \
	src/base/common.h \
	src/base/decimal.c \
	src/base/decimal.h \
	src/base/names.c \
	src/base/names.h \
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
	src/base/wrap.c \
	src/base/wrap.h \
	src/affect/alma_step.c \
	src/affect/alma_step.h \
	src/affect/appraisal.c \
	src/affect/appraisal.h \
	src/affect/center.h \
	src/affect/emotion.c \
	src/affect/emotion.h \
	src/affect/memory.c \
	src/affect/memory.h \
	src/affect/mind.c \
	src/affect/mind.h \
	src/affect/mood.c \
	src/affect/mood.h \
	src/affect/pad.h \
	src/affect/personality.c \
	src/affect/personality.h \
	src/affect/plutchik.c \
	src/affect/plutchik.h \
	src/affect/stance.c \
	src/affect/stance.h \
	src/affect/steady.c \
	src/affect/steady.h \
	src/affect/temperament.c \
	src/affect/temperament.h \
	src/town/crowd.c \
	src/town/crowd.h \
	src/town/crowd_avx2.c \
	src/town/crowd_avx2.h \
	src/town/crowd_block.c \
	src/town/crowd_block.h \
	src/town/crowd_plan.c \
	src/town/crowd_plan.h \
	src/town/lanes.h \
	src/town/outlook.c \
	src/town/routines.c \
	src/town/routines.h \
	src/town/village_names.c \
	src/town/village_names.h \
	src/town/villager.c \
	src/town/villager.h \
	src/story/clock.c \
	src/story/clock.h \
	src/story/days.c \
	src/story/emotion_nodes.c \
	src/story/experience.c \
	src/story/expression.c \
	src/story/expression.h \
	src/story/faults.c \
	src/story/flow.h \
	src/story/game.c \
	src/story/game.h \
	src/story/keepsakes.h \
	src/story/measure.c \
	src/story/memory_nodes.c \
	src/story/menu.c \
	src/story/queries.c \
	src/story/queries.h \
	src/story/scenes.c \
	src/story/stage.c \
	src/story/step.c \
	src/story/story.c \
	src/story/story.h \
	src/story/tree.h \
	src/story/variation.c \
	src/format/built_in_sheet.c \
	src/format/compiler.c \
	src/format/compiler.h \
	src/format/csv_rows.c \
	src/format/csv_rows.h \
	src/format/draft.c \
	src/format/draft.h \
	src/format/encoding.c \
	src/format/encoding.h \
	src/format/event_reader.c \
	src/format/event_reader.h \
	src/format/expression_reader.c \
	src/format/expression_reader.h \
	src/format/fields.c \
	src/format/fields.h \
	src/format/files.c \
	src/format/files.h \
	src/format/lifestyle_reader.c \
	src/format/lifestyle_reader.h \
	src/format/line_walk.c \
	src/format/line_walk.h \
	src/format/loader.c \
	src/format/loader.h \
	src/format/lone_npc.c \
	src/format/lone_npc.h \
	src/format/mending.c \
	src/format/mending.h \
	src/format/misreads.c \
	src/format/misreads.h \
	src/format/no_break.c \
	src/format/no_break.h \
	src/format/npc_reader.c \
	src/format/npc_reader.h \
	src/format/operands.c \
	src/format/operators.c \
	src/format/parser.c \
	src/format/parser.h \
	src/format/past_reader.c \
	src/format/past_reader.h \
	src/format/pasted.c \
	src/format/pasted.h \
	src/format/plutchik_reader.c \
	src/format/plutchik_reader.h \
	src/format/quantities.c \
	src/format/quantities.h \
	src/format/query_subjects.c \
	src/format/query_subjects.h \
	src/format/replace.c \
	src/format/replace.h \
	src/format/routine_names.c \
	src/format/routine_reader.c \
	src/format/routine_reader.h \
	src/format/routine_rows.c \
	src/format/routine_rows.h \
	src/format/routine_words.c \
	src/format/routine_words.h \
	src/format/sheet.c \
	src/format/sheet.h \
	src/format/slips.c \
	src/format/slips.h \
	src/format/starting_mood.c \
	src/format/starting_mood.h \
	src/format/step_mistakes.c \
	src/format/step_reader.c \
	src/format/step_reader.h \
	src/format/step_types.c \
	src/format/story_file.c \
	src/format/story_file.h \
	src/format/story_options.c \
	src/format/story_options.h \
	src/format/story_reader.c \
	src/format/story_reader.h \
	src/format/syntax_errors.c \
	src/format/syntax_errors.h \
	src/format/tabs.c \
	src/format/tabs.h \
	src/format/typed_line.c \
	src/format/typed_line.h \
	src/format/yaml_tree.c \
	src/format/yaml_tree.h \
	src/save/json_parser.c \
	src/save/json_parser.h \
	src/save/labels.c \
	src/save/labels.h \
	src/save/landmarks.c \
	src/save/landmarks.h \
	src/save/mind_reader.c \
	src/save/place_reader.c \
	src/save/place_writer.c \
	src/save/reader.c \
	src/save/reader.h \
	src/save/save.h \
	src/save/save_file.c \
	src/save/state_reader.c \
	src/save/state_writer.c \
	src/save/writer.h \
	src/api/game_access.c \
	src/api/host_crowd.c \
	src/api/lone_mind.c

libstudy_a_SOURCES = \
	src/lang/apply.c \
	src/lang/cell_text.c \
	src/lang/cell_text.h \
	src/lang/merge.c \
	src/lang/pairing.c \
	src/lang/pairing.h \
	src/lang/paths.c \
	src/lang/phrases.c \
	src/lang/phrases.h \
	src/lang/review.c \
	src/lang/rewording.c \
	src/lang/table.c \
	src/lang/table.h \
	src/lang/translation.h \
	src/world/acts.c \
	src/world/cellar_plan.c \
	src/world/cellar_plan.h \
	src/world/cellars.c \
	src/world/conduct.c \
	src/world/controls.c \
	src/world/controls.h \
	src/world/encounters.c \
	src/world/map.c \
	src/world/map.h \
	src/world/map_reader.c \
	src/world/player.h \
	src/world/population.c \
	src/world/setting.h \
	src/world/setting_reader.c \
	src/world/sight.c \
	src/world/travel.c \
	src/world/turn.c \
	src/world/view.c \
	src/world/view.h \
	src/world/village.c \
	src/world/world.c \
	src/world/world.h \
	src/world/world_save.c \
	src/world/world_save.h \
	src/study/coverage.c \
	src/study/coverage.h \
	src/study/experiment.c \
	src/study/experiment.h \
	src/study/experiment_dialog.c \
	src/study/experiment_files.c \
	src/study/experiment_files.h \
	src/study/experiment_models.c \
	src/study/experiment_reader.c \
	src/study/experiment_reader.h \
	src/study/explain.c \
	src/study/explain.h \
	src/study/explore.c \
	src/study/explore.h \
	src/study/games.c \
	src/study/lint.c \
	src/study/lint.h \
	src/study/loops.c \
	src/study/loops.h \
	src/study/mood_bounds.c \
	src/study/mood_paths.c \
	src/study/npc_writer.c \
	src/study/parallel.c \
	src/study/parallel.h \
	src/study/players.h \
	src/study/reach.c \
	src/study/reach.h \
	src/study/reaction_bars.c \
	src/study/searches.c \
	src/study/shape.c \
	src/study/shape.h \
	src/study/specimen.c \
	src/study/specimen.h \
	src/study/state_chart.c \
	src/study/state_chart.h \
	src/study/statistics.c \
	src/study/statistics.h \
	src/study/story_test.c \
	src/study/story_test.h \
	src/study/story_test_reader.c \
	src/study/svg.c \
	src/study/svg.h \
	src/study/svg_labels.c \
	src/study/svg_labels.h \
	src/study/sweep.c \
	src/study/sweep.h \
	src/study/sweep_tally.c \
	src/study/sweep_tally.h \
	src/study/tidy_csv.h \
	src/study/town_census.c \
	src/study/town_census.h \
	src/study/town_diary.c \
	src/study/town_diary.h

emobet_SOURCES = \
	src/session/carry_over.c \
	src/session/carry_over.h \
	src/session/playthrough.c \
	src/session/playthrough.h \
	src/session/reasons.c \
	src/session/reasons.h \
	src/session/record.c \
	src/session/record.h \
	src/session/roaming.c \
	src/session/roaming.h \
	src/session/save_folder.c \
	src/session/save_folder.h \
	src/session/saving.c \
	src/session/saving.h \
	src/session/signals.c \
	src/session/signals.h \
	src/session/transcript.c \
	src/session/transcript.h \
	src/session/watch.c \
	src/session/watch.h \
	src/tui/canvas.c \
	src/tui/canvas.h \
	src/tui/charts.c \
	src/tui/charts.h \
	src/tui/gauges.c \
	src/tui/gauges.h \
	src/tui/header.c \
	src/tui/header.h \
	src/tui/keys.c \
	src/tui/keys.h \
	src/tui/memory_list.c \
	src/tui/memory_list.h \
	src/tui/menu.c \
	src/tui/menu.h \
	src/tui/mind_panel.c \
	src/tui/mind_panel.h \
	src/tui/npc_screen.c \
	src/tui/npc_screen.h \
	src/tui/play_screen.c \
	src/tui/play_screen.h \
	src/tui/play_view.c \
	src/tui/play_view.h \
	src/tui/problem_view.c \
	src/tui/problem_view.h \
	src/tui/roam_panel.c \
	src/tui/roam_screen.c \
	src/tui/roam_screen.h \
	src/tui/roam_view.c \
	src/tui/roam_view.h \
	src/tui/slot_prompt.c \
	src/tui/slot_prompt.h \
	src/tui/terminal.c \
	src/tui/terminal.h \
	src/tui/theme.c \
	src/tui/theme.h \
	src/tui/title_screen.c \
	src/tui/title_screen.h \
	src/tui/town_screen.c \
	src/tui/town_screen.h \
	src/tui/town_view.c \
	src/tui/town_view.h \
	src/tui/transcript_view.c \
	src/tui/transcript_view.h \
	src/tui/why_screen.c \
	src/tui/why_screen.h \
	src/cli/check.c \
	src/cli/command.c \
	src/cli/command.h \
	src/cli/diagnostics.c \
	src/cli/diagnostics.h \
	src/cli/experiment.c \
	src/cli/experiment_grid.c \
	src/cli/experiment_grid.h \
	src/cli/experiment_report.c \
	src/cli/experiment_report.h \
	src/cli/explore.c \
	src/cli/explore_json.c \
	src/cli/explore_report.c \
	src/cli/explore_report.h \
	src/cli/graph.c \
	src/cli/json_line.c \
	src/cli/json_line.h \
	src/cli/line_play.c \
	src/cli/long_run.c \
	src/cli/long_run.h \
	src/cli/main.c \
	src/cli/new.c \
	src/cli/npc.c \
	src/cli/npc.h \
	src/cli/npc_sheet.c \
	src/cli/page.c \
	src/cli/page.h \
	src/cli/play.c \
	src/cli/play_request.c \
	src/cli/play_request.h \
	src/cli/results.c \
	src/cli/results.h \
	src/cli/roam.c \
	src/cli/roam_report.c \
	src/cli/roam_report.h \
	src/cli/screen_play.c \
	src/cli/shelves.c \
	src/cli/shelves.h \
	src/cli/shipped.c \
	src/cli/shipped.h \
	src/cli/story_opening.c \
	src/cli/strings.c \
	src/cli/sweep.c \
	src/cli/sweep.h \
	src/cli/sweep_dialog.c \
	src/cli/sweep_merge.c \
	src/cli/sweep_output.c \
	src/cli/sweep_plan.c \
	src/cli/sweep_report.c \
	src/cli/sweep_rows.c \
	src/cli/sweep_workers.c \
	src/cli/test.c \
	src/cli/town.c \
	src/cli/town_diary_report.c \
	src/cli/town_json.c \
	src/cli/town_report.h \
	src/cli/town_summary.c

nobase_dist_pkgdata_DATA = \
	dialogs/last-ferry.de.csv \
	dialogs/last-ferry.yaml \
	dialogs/rescue.yaml \
	dialogs/rescue/table-1.yaml \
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
	dialogs/two-tempers.yaml \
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
	experiments/plutchik.yaml \
	experiments/routine.yaml \
	experiments/sweeps/resentment.yaml \
	worlds/ouzel-green.yaml \
	worlds/ouzel-green/acts.yaml \
	worlds/ouzel-green/cast.yaml \
	worlds/ouzel-green/cellars.yaml \
	worlds/ouzel-green/creatures/boggart.yaml \
	worlds/ouzel-green/creatures/ferret.yaml \
	worlds/ouzel-green/creatures/padfoot.yaml \
	worlds/ouzel-green/creatures/pit-mouse.yaml \
	worlds/ouzel-green/creatures/toad.yaml \
	worlds/ouzel-green/neighbours.yaml \
	worlds/ouzel-green/routines.csv \
	worlds/ouzel-green/story.yaml \
	worlds/ouzel-green/talk.yaml \
	worlds/ouzel-green/villagers.yaml \
	schemas/dialog.schema.json \
	schemas/npc.schema.json \
	starter/story.test.yaml \
	starter/story.yaml

dist_man_MANS = \
	man/emobet-dialog.5 \
	man/emobet-experiment.5 \
	man/emobet-npc.5 \
	man/emobet-routines.5 \
	man/emobet-save.5 \
	man/emobet-strings.5 \
	man/emobet-test.5 \
	man/emobet-world.5 \
	man/emobet.6

dist_doc_DATA = \
	README.md \
	LICENSE \
	docs/architecture.md \
	docs/experiments.md \
	docs/explore.md \
	docs/model.md \
	docs/mood-paths.svg \
	docs/reactions.md \
	docs/routines.md \
	docs/sweeps.md \
	docs/tutorial.md

EXTRA_DIST = README dev $(script_tests) tests/harness.sh tests/screen/harness.sh tests/transcripts \
	tests/fixtures tests/fuzz/seeds

# Every test speaks TAP, so that each case is counted and named.
TEST_EXTENSIONS = .test
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
TEST_LOG_DRIVER = $(LOG_DRIVER)
TEST_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export EMOBET='$(abs_builddir)/emobet' EMOBET_DATA='$(abs_srcdir)' \
	TEST_LOCALES='$(abs_builddir)/tests/locales' CMOCKA_MESSAGE_OUTPUT=TAP;
TESTS = $(script_tests) $(check_PROGRAMS)

script_tests = \
	tests/cli/affect.test \
	tests/cli/check.test \
	tests/cli/experiment.test \
	tests/cli/explore.test \
	tests/cli/expressions.test \
	tests/cli/graph.test \
	tests/cli/layers.test \
	tests/cli/limits.test \
	tests/cli/lint.test \
	tests/cli/lives.test \
	tests/cli/memory.test \
	tests/cli/mistakes.test \
	tests/cli/npc.test \
	tests/cli/play.test \
	tests/cli/roam.test \
	tests/cli/saves.test \
	tests/cli/schemas.test \
	tests/cli/stories.test \
	tests/cli/story_tests.test \
	tests/cli/sweep.test \
	tests/cli/town.test \
	tests/cli/translation.test \
	tests/cli/tree.test \
	tests/cli/trials.test \
	tests/cli/tutorial.test \
	tests/cli/typed.test \
	tests/cli/watch.test \
	tests/screen/playing.test \
	tests/screen/roam.test \
	tests/screen/terminal.test \
	tests/screen/testbed.test \
	tests/screen/town.test \
	tests/screen/watch.test

if HAVE_CMOCKA
check_PROGRAMS = tests/unit/all
else
check-local:
	@echo 'The unit tests need cmocka; install it and run configure again.' >&2; exit 1
endif
tests_unit_all_LDADD = libstudy.a libemobet.a $(YAML_LIBS) $(JANSSON_LIBS) $(CMOCKA_LIBS)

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
	tests/unit/library.c \
	tests/unit/main.c \
	tests/unit/memory.c \
	tests/unit/playing.c \
	tests/unit/plutchik.c \
	tests/unit/roam.c \
	tests/unit/roamer.c \
	tests/unit/roamer.h \
	tests/unit/routines.c \
	tests/unit/saves.c \
	tests/unit/steady.c \
	tests/unit/suite.h \
	tests/unit/text.c

# Only ./dev fuzz builds these, with clang.
EXTRA_PROGRAMS = tests/fuzz/expression tests/fuzz/loader tests/fuzz/save
LDADD = libemobet.a $(YAML_LIBS) $(JANSSON_LIBS)
fuzz_sources = tests/fuzz/fuzz.c tests/fuzz/fuzz.h
tests_fuzz_expression_SOURCES = tests/fuzz/expression.c $(fuzz_sources)
tests_fuzz_loader_SOURCES = tests/fuzz/loader.c $(fuzz_sources)
tests_fuzz_save_SOURCES = tests/fuzz/save.c $(fuzz_sources)

# A decimal comma, and an I whose lower case is not i. Neither locale is installed by default.
check_DATA = tests/locales/de_DE.UTF-8/LC_NUMERIC tests/locales/tr_TR.UTF-8/LC_NUMERIC
$(check_DATA):
	$(AM_V_GEN)$(MKDIR_P) $(@D) && localedef -f UTF-8 -i "$$(basename $(@D) .UTF-8)" $(@D)

clean-local:
	rm -rf tests/locales

# For ./dev lint: clang-tidy has to see each file as the compiler does.
tidy:
	@clang-tidy --quiet $(srcdir)/$(FILE) -- $(DEFS) $(AM_CPPFLAGS) -std=c11

.PHONY: tidy
