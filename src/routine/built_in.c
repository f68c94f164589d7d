#include "routine/reader.h"

/* From Mullally: the first values, the changes, the core multipliers, the hours of sleep and
 * work, and which traits there are. docs/routines.md says which of the rest were tuned. */
static const char *const tables[] = {
    "STATES\n"
    "Name,Initial,Multiplier,Need,Urgency,Decay,Low,Pleasure,Arousal,Dominance\n"
    "health,1.8,1,1.2,1,0,hurt,-0.5,0.1,-0.4\n"
    "mood,1.6,1,1,0.5,0.04,glum,-0.5,-0.2,-0.1\n"
    "energy,1.8,1,0.5,3,0.01,tired,-0.3,-0.7,-0.2\n"
    "satedness,1.2,1,0.6,3,0.03,hungry,-0.6,0.4,0.1\n"
    "passivity,1,0,0.7,2,0,aggressive,-0.3,0.5,0.4\n"
    "sociability,1.7,0,1,0.5,0.05,lonely,-0.2,-0.2,-0.2\n"
    "soberness,2,0,1.4,3,0,drunk,0.4,0.5,0.5\n"
    "memory,2,0,1.6,0,0,forgetful,0,0,0\n",

    "ACTIONS\n"
    "Name,Worker,Outdoors,Habit,Health,Mood,Energy,Satedness,Passivity,Sociability,Soberness,"
    "Memory\n"
    "sleeping,,no,2.4,0.2,0.1,0.2,-0.2,0.2,0,0.3,0.3\n"
    "eating,,no,-0.5,0,0.1,0,2,0,0,0.5,0\n"
    "drinking,,no,-1,0.5,2,0.3,0.5,-1,2,-1,-1\n"
    "socializing,,no,0.6,0,1,-0.2,-0.2,0,2,0,0\n"
    "idling,,no,0.3,0,0.1,0.4,-0.1,0,0,0,0\n"
    "wandering,,yes,0.3,0,0.1,0.4,-0.1,0,0,0,0\n"
    "fighting,,no,-0.3,-1,0,-0.9,-0.2,2,0,0,0\n"
    "fishing,fisher,yes,0.2,0,0.8,-0.5,-0.2,0,0,0,0\n"
    "farming,farmer,yes,0.2,0,0.8,-0.5,-0.2,0,0,0,0\n"
    "woodcutting,woodcutter,yes,0.2,0,0.8,-0.5,-0.2,0,0,0,0\n"
    "blacksmithing,blacksmith,no,0.2,0,0.8,-0.5,-0.2,0,0,0,0\n"
    "mining,miner,no,0.2,0,0.8,-0.5,-0.2,0,0,0,0\n"
    "hunting,hunter,yes,0.2,0,0.8,-0.5,-0.2,0,0,0,0\n"
    "playing_music,musician,no,0.2,0,0.8,-0.5,-0.2,0,0,0,0\n"
    "shopkeeping,shopkeeper,no,0.2,0,0.8,-0.5,-0.2,0,0,0,0\n",

    "TRAITS\n"
    "Name,Opposite,Cut,Shift\n"
    "energetic,lazy,0.4,0\n"
    "gluttonous,frugal,0.4,0\n"
    "alcoholic,teetotal,0.4,0\n"
    "workaholic,shirker,0.4,0\n"
    "social,solitary,0.4,0\n"
    "insomniac,,0.4,12\n"
    "likes_work,dislikes_work,0.4,0\n"
    "curious,homebody,0.4,0\n"
    "neurotic,placid,0.4,0\n"
    "likes_fishing,dislikes_fishing,0.4,0\n"
    "likes_farming,dislikes_farming,0.4,0\n"
    "likes_woodcutting,dislikes_woodcutting,0.4,0\n"
    "likes_blacksmithing,dislikes_blacksmithing,0.4,0\n"
    "likes_mining,dislikes_mining,0.4,0\n"
    "likes_hunting,dislikes_hunting,0.4,0\n"
    "likes_music,dislikes_music,0.4,0\n"
    "likes_shopkeeping,dislikes_shopkeeping,0.4,0\n",

    "WEATHER\n"
    "Name,Share\n"
    "fair,6\n"
    "cloud,3\n"
    "rain,2.5\n"
    "storm,0.5\n",

    "SICKNESS\n"
    "Name,Chance,Hours\n"
    "sick,0.01,48\n",

    "HOURS\n"
    "When,Action,From,To,Factor\n"
    "always,sleeping,9,22,0\n"
    "always,sleeping,23,8,4\n"
    "always,job,17,8,0\n"
    "always,job,9,16,4\n"
    "workaholic,job,17,18,4\n"
    "shirker,job,15,16,0\n"
    "sick,sleeping,9,22,1\n"
    "sick,job,9,16,0.25\n",

    "EFFECTS\n"
    "When,Action,State,Change,Multiplier,Habit\n"
    "always,job,,,,2.3\n"
    "energetic,all,energy,0.2,,\n"
    "lazy,all,energy,-0.2,,\n"
    "gluttonous,all,satedness,-0.1,,\n"
    "frugal,all,satedness,0.1,,\n"
    "alcoholic,drinking,mood,,2,0.6\n"
    "teetotal,drinking,mood,-1,-2,-0.5\n"
    "social,socializing,mood,1,,\n"
    "social,all,sociability,,0.5,\n"
    "solitary,socializing,mood,-1,,-0.3\n"
    "likes_work,job,mood,0.5,,\n"
    "dislikes_work,job,mood,-1.2,,\n"
    "curious,wandering,,,,0.3\n"
    "curious,idling,,,,-0.3\n"
    "homebody,wandering,mood,-0.3,,\n"
    "neurotic,trades,passivity,-0.2,,\n"
    "neurotic,fighting,passivity,,0.7,\n"
    "placid,trades,passivity,0.1,,\n"
    "likes_fishing,fishing,mood,0.5,,0.5\n"
    "dislikes_fishing,fishing,mood,-1,,-0.5\n"
    "likes_farming,farming,mood,0.5,,0.5\n"
    "dislikes_farming,farming,mood,-1,,-0.5\n"
    "likes_woodcutting,woodcutting,mood,0.5,,0.5\n"
    "dislikes_woodcutting,woodcutting,mood,-1,,-0.5\n"
    "likes_blacksmithing,blacksmithing,mood,0.5,,0.5\n"
    "dislikes_blacksmithing,blacksmithing,mood,-1,,-0.5\n"
    "likes_mining,mining,mood,0.5,,0.5\n"
    "dislikes_mining,mining,mood,-1,,-0.5\n"
    "likes_hunting,hunting,mood,0.5,,0.5\n"
    "dislikes_hunting,hunting,mood,-1,,-0.5\n"
    "likes_music,playing_music,mood,0.5,,0.5\n"
    "dislikes_music,playing_music,mood,-1,,-0.5\n"
    "likes_shopkeeping,shopkeeping,mood,0.5,,0.5\n"
    "dislikes_shopkeeping,shopkeeping,mood,-1,,-0.5\n"
    "rain,outdoors,mood,-0.3,,\n"
    "storm,outdoors,mood,-0.6,,-1\n"
    "sick,all,health,-0.1,,\n"
    "sick,eating,satedness,,-0.5,\n"
    "sick,trades,,,,-0.5\n",
};

const char *built_in_sheet(struct arena *arena)
{
    const char *sheet = tables[0];

    for (size_t i = 1; i < COUNT_OF(tables); i++)
        sheet = arena_format(arena, "%s\n%s", sheet, tables[i]);
    return sheet;
}
