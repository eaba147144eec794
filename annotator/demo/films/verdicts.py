"""What each way of doing a step earns against the starter rubrics' anchors."""

from collections.abc import Mapping

from annotator.core.rows import NoLevel
from annotator.demo.films.moves import SKIPPED
from annotator.demo.films.truth import StepTruth

CORRECT = "correct"


def _level(score: int, observation: str, *tags: str, caused_by: str | None = None) -> StepTruth:
    return StepTruth(score, (), observation, tags, caused_by)


def _skipped(observation: str) -> StepTruth:
    return StepTruth(NoLevel.NOT_PERFORMED, (), observation)


_CPR = {
    "scene_safety": {
        CORRECT: _level(2, "Looks both ways and says the scene is safe before touching the patient."),
        "silent": _level(1, "Looks both ways but says nothing about safety.", "not said aloud"),
        "no look": _level(1, "Says the scene is safe without looking up.", "no look around"),
        "late": _level(1, "Checks the scene only after tapping the patient.", "done late"),
        SKIPPED: _skipped("Goes straight to the patient with no check of the scene."),
    },
    "response": {
        CORRECT: _level(2, "Taps both shoulders and calls out."),
        "no shout": _level(1, "Taps the shoulders in silence.", "no shout"),
        "no tap": _level(1, "Calls out but never touches the shoulders.", "no tap"),
    },
    "call_help": {
        CORRECT: _level(2, "Points at the bystander and asks for an ambulance and the AED."),
        "no AED": _level(1, "Asks for an ambulance but not for an AED.", "no AED request"),
        "late": _level(1, "Calls for help only after the first 30 compressions.", "done late"),
        SKIPPED: _skipped("Never asks the bystander for anything."),
    },
    "breathing_check": {
        CORRECT: _level(2, "Feels the neck and watches the chest for about 6 s."),
        "short": _level(1, "Feels the neck and watches the chest for only about 3 s.", "too short"),
        "glance": _level(0, "Glances at the face for a second, with no pulse check.", "too short"),
        "hidden": StepTruth(NoLevel.NOT_VISIBLE, (), "Someone stands between the camera and the head."),
    },
    "expose_chest": {
        CORRECT: _level(2, "Opens the shirt fully before compressing."),
        "half": _level(1, "The shirt still covers the lower part of the sternum.", "partly covered"),
        SKIPPED: _skipped("The shirt stays closed throughout."),
    },
    "hand_position": {
        CORRECT: _level(2, "Stacks the hands on the lower half of the sternum."),
        "too high": _level(1, "The hands are at the top of the sternum, near the neck.", "too high"),
        "on belly": _level(0, "The hands are on the abdomen, by the navel.", "too low"),
    },
    "rate": {
        CORRECT: _level(2, "Compresses steadily at about 110 a minute."),
        "slow": _level(1, "Compresses at about 90 a minute.", "too slow"),
        "fast": _level(1, "Compresses at about 130 a minute.", "too fast"),
        "very slow": _level(0, "Compresses at only about 70 a minute.", "too slow"),
        "very fast": _level(0, "Races along at about 150 a minute.", "too fast"),
    },
    "depth": {
        CORRECT: _level(2, "The chest sinks by about a quarter of its depth each time."),
        "shallow": _level(1, "The chest sinks only about half as far as it should.", "too shallow"),
        "barely": _level(0, "The elbows are bent and the chest barely moves.", "too shallow", "elbows bent"),
        "belly only": _level(0, "The abdomen sinks, but the chest does not.", caused_by="hand_position"),
    },
    "recoil": {
        CORRECT: _level(2, "Lets the pressure off fully after each compression."),
        "bouncing": _level(1, "The hands bounce off the chest between compressions.", "hands lift off"),
        "leaning": _level(0, "Leans on the chest, which stays dented between compressions.", "leaning"),
    },
    "airway": {
        CORRECT: _level(2, "Tilts the head well back and lifts the chin."),
        "slight": _level(1, "Tilts the head back only a little.", "too little tilt"),
        SKIPPED: _skipped("The head stays flat for the breaths."),
    },
    "breaths": {
        CORRECT: _level(2, "Gives two breaths of about 1 s, and the chest rises with each."),
        "one": _level(1, "Gives a single breath, with chest rise.", "wrong number"),
        "no rise": _level(
            0, "With the head flat, the chest never rises.", "no chest rise", caused_by="airway"
        ),
    },
    "pauses": {
        CORRECT: _level(2, "Is back on the chest in under 10 s."),
        "long": _level(1, "Hesitates after the breaths, for a pause of about 12 s.", "long pause"),
        "not resumed": _level(0, "Stops after the breaths and never compresses again.", "not resumed"),
    },
}

_AED = {
    "power_on": {
        CORRECT: _level(2, "Switches the AED on before anything else."),
        "late": _level(1, "Opens the shirt first, and only then switches the AED on.", "done late"),
    },
    "prepare_chest": {
        CORRECT: _level(2, "Opens the shirt and wipes the chest dry."),
        "left wet": _level(1, "Opens the shirt but leaves water on the chest.", "left wet"),
    },
    "right_pad": {
        CORRECT: _level(2, "The pad lies just below the right clavicle."),
        "on belly": _level(0, "The pad goes on the abdomen.", "too low"),
    },
    "left_pad": {
        CORRECT: _level(2, "The pad lies on the left side, below the armpit."),
        "on front": _level(1, "The pad is on the front of the left chest, not its side.", "too central"),
    },
    "clear_analysis": {
        CORRECT: _level(2, "Raises both hands and tells everyone to stand clear."),
        "silent": _level(1, "Nobody touches the patient, but no warning is given.", "no warning"),
    },
    "clear_shock": {
        "no look": _level(1, "Calls clear, but looks only at the AED.", "no look around"),
        "touching": _level(0, "Calls clear and misses the bystander's hand on the leg.", "touching patient"),
    },
    "shock": {
        CORRECT: _level(2, "Presses the button promptly, with everyone clear."),
        "touching": _level(
            0, "Shocks while the bystander is holding the leg.", "touching patient", caused_by="clear_shock"
        ),
    },
    "resume": {
        CORRECT: _level(2, "Goes straight back to compressions."),
        "delayed": _level(1, "Waits about 5 s after the shock before compressing.", "delayed"),
    },
}

_BAG_MASK = {
    "check_bag": {
        CORRECT: _level(2, "Blocks the outlet and squeezes the bag twice."),
        SKIPPED: _skipped("The bag is not tested before use."),
    },
    "mask_size": {
        CORRECT: _level(2, "Tries the mask on the face, and it covers the nose and mouth."),
        "not tried": _level(1, "Picks a mask by eye without trying it on the face.", "not tried on"),
    },
    "position": {CORRECT: _level(2, "Moves behind the head before the first breath.")},
    "oxygen": {
        CORRECT: _level(2, "Connects the tubing and sets 15 L/min."),
        "low flow": _level(1, "Connects the tubing but sets only 5 L/min.", "low flow"),
    },
    "airway": {CORRECT: _level(2, "Tilts the head back, lifts the chin and keeps it there.")},
    "seal": {
        CORRECT: _level(2, "Holds the mask in a C with three fingers on the jaw, and nothing leaks."),
        "leaking": _level(0, "The mask gapes at the chin and air escapes.", "mask leaks", "jaw not lifted"),
    },
    "squeeze": {
        CORRECT: _level(2, "Each squeeze takes about 1 s and the chest rises."),
        "no rise": _level(
            0, "The air leaks away and the chest stays flat.", "no chest rise", caused_by="seal"
        ),
    },
    "exhale": {CORRECT: _level(2, "Releases the bag fully after each breath.")},
    "rate": {
        CORRECT: _level(2, "Gives a breath every 6 s."),
        "very fast": _level(0, "Gives a breath every 3 s.", "too fast"),
    },
    "reassess": {
        CORRECT: _level(2, "Feels the neck and watches the chest after the last breath."),
        SKIPPED: _skipped("Puts the bag down and checks nothing."),
    },
}

VERDICTS: Mapping[str, Mapping[str, Mapping[str, StepTruth]]] = {"cpr": _CPR, "aed": _AED, "bmv": _BAG_MASK}
"""By rubric, step and fault. The spans are left for the performance to fill in."""
