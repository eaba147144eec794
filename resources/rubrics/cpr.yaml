id: cpr
title: Adult CPR, one rescuer
note: >-
  A starting point, not a validated instrument. A clinician must review it against the local
  guideline before use, since step order and details differ between guidelines. Compression depth
  often cannot be judged from video: mark it not visible rather than guess.
steps:
  - id: scene_safety
    title: Check the scene is safe
    error_tags: [no look around, not said aloud, done late]
    levels:
      - value: 0
        label: Incorrect
        anchor: Goes straight to the patient without looking around or mentioning safety.
      - value: 1
        label: Partly correct
        anchor: Looks around or says that the scene is safe, but not both; or does so after touching the patient.
      - value: 2
        label: Correct
        anchor: Looks around and says that the scene is safe before touching the patient.

  - id: response
    title: Check for a response
    depends_on: [scene_safety]
    error_tags: [no tap, no shout, rough shaking]
    levels:
      - value: 0
        label: Incorrect
        anchor: Neither taps nor speaks to the patient, or shakes the head or neck.
      - value: 1
        label: Partly correct
        anchor: Taps the shoulders or calls out to the patient, but not both.
      - value: 2
        label: Correct
        anchor: Taps the shoulders and calls out loudly to the patient.

  - id: call_help
    title: Call for help and an AED
    critical: true
    depends_on: [response]
    error_tags: [no emergency call, no AED request, done late]
    levels:
      - value: 0
        label: Incorrect
        anchor: Asks for neither an emergency call nor an AED.
      - value: 1
        label: Partly correct
        anchor: Asks for only one of the two, or asks only after compressions have begun.
      - value: 2
        label: Correct
        anchor: Asks for both an emergency call and an AED before starting compressions.

  - id: breathing_check
    title: Check breathing and pulse
    depends_on: [response]
    error_tags: [too short, too long, no pulse check, chest not watched]
    levels:
      - value: 0
        label: Incorrect
        anchor: Checks neither, or only glances for under 2 s.
      - value: 1
        label: Partly correct
        anchor: Checks only one of the two, or takes under 5 s or over 10 s.
      - value: 2
        label: Correct
        anchor: Feels the carotid pulse while watching the chest, for 5 to 10 s.

  - id: expose_chest
    title: Expose the chest
    error_tags: [partly covered, done late]
    levels:
      - value: 0
        label: Incorrect
        anchor: Clothing covers the chest throughout.
      - value: 1
        label: Partly correct
        anchor: Clothing still covers part of the sternum, or is opened only after compressions have begun.
      - value: 2
        label: Correct
        anchor: The whole front of the chest is bare before the first compression.

  - id: hand_position
    title: Place the hands
    critical: true
    depends_on: [breathing_check]
    error_tags: [too low, too high, off centre, hands not stacked]
    levels:
      - value: 0
        label: Incorrect
        anchor: "Hands are off the sternum: on the abdomen, the ribs or the neck."
      - value: 1
        label: Partly correct
        anchor: Hands are on the sternum but at its top or its very tip, or are not one on top of the other.
      - value: 2
        label: Correct
        anchor: Heel of one hand on the lower half of the sternum, with the other hand on top.

  - id: rate
    title: Compression rate
    critical: true
    depends_on: [hand_position]
    error_tags: [too slow, too fast, uneven]
    levels:
      - value: 0
        label: Incorrect
        anchor: Under 80 or over 140 a minute (10 compressions take over 7.5 s or under 4.3 s).
      - value: 1
        label: Partly correct
        anchor: 80 to 99 or 121 to 140 a minute, or clearly uneven.
      - value: 2
        label: Correct
        anchor: A steady 100 to 120 a minute (10 compressions take 5 to 6 s).

  - id: depth
    title: Compression depth
    critical: true
    depends_on: [hand_position]
    error_tags: [too shallow, too deep, elbows bent]
    levels:
      - value: 0
        label: Incorrect
        anchor: The chest barely moves, or is not what is pressed. If the view does not show depth, mark not visible.
      - value: 1
        label: Partly correct
        anchor: The chest sinks clearly, but by under 5 cm or over 6 cm on many compressions.
      - value: 2
        label: Correct
        anchor: The chest sinks 5 to 6 cm, about a quarter of its depth, on nearly every compression.

  - id: recoil
    title: Full chest recoil
    depends_on: [hand_position]
    error_tags: [leaning, hands lift off]
    levels:
      - value: 0
        label: Incorrect
        anchor: "Leans throughout: the chest never returns to its resting height."
      - value: 1
        label: Partly correct
        anchor: Leans on some compressions, or the hands bounce off the chest.
      - value: 2
        label: Correct
        anchor: The chest returns to its resting height every time, and the hands stay in contact.

  - id: airway
    title: Open the airway
    error_tags: [no head tilt, no chin lift, too little tilt]
    levels:
      - value: 0
        label: Incorrect
        anchor: The head stays flat or is bent forward, with no jaw thrust.
      - value: 1
        label: Partly correct
        anchor: Tilts the head only slightly, or tilts it without lifting the chin.
      - value: 2
        label: Correct
        anchor: Tilts the head back and lifts the chin, or uses a jaw thrust, before giving breaths.

  - id: breaths
    title: Give rescue breaths
    critical: true
    depends_on: [airway]
    error_tags: [no chest rise, wrong number, too forceful, wrong ratio]
    levels:
      - value: 0
        label: Incorrect
        anchor: No breath makes the chest rise.
      - value: 1
        label: Partly correct
        anchor: The chest rises, but the breaths are too few, too many, rushed or forceful, or the ratio is not 30:2.
      - value: 2
        label: Correct
        anchor: Two breaths after 30 compressions, each over about 1 s and with visible chest rise.

  - id: pauses
    title: Keep pauses short
    depends_on: [hand_position]
    error_tags: [long pause, needless stop, not resumed]
    levels:
      - value: 0
        label: Incorrect
        anchor: Compressions stop for over 15 s, or are never resumed.
      - value: 1
        label: Partly correct
        anchor: The longest pause in compressions lasts 10 to 15 s.
      - value: 2
        label: Correct
        anchor: Every pause in compressions, including the one for breaths, is under 10 s.

overall:
  levels:
    - value: 1
      label: Unsafe
      anchor: Compressions are absent or would move no blood; needs teaching from the start.
    - value: 2
      label: Poor
      anchor: A critical step is missed or incorrect; the patient would get little benefit.
    - value: 3
      label: Borderline
      anchor: Compressions would help, but several steps are missed or only partly correct.
    - value: 4
      label: Good
      anchor: Effective CPR with one or two small faults.
    - value: 5
      label: Excellent
      anchor: Every step is correct, in order and without hesitation.
