id: aed
title: AED use
note: >-
  A starting point, not a validated instrument. A clinician must review it against the local
  guideline before use, since step order and details differ between guidelines.
steps:
  - id: power_on
    title: Switch on the AED
    error_tags: [done late, prompts ignored]
    levels:
      - value: 0
        label: Incorrect
        anchor: The AED is not switched on, or someone else has to do it.
      - value: 1
        label: Partly correct
        anchor: Switches it on only after handling the clothing or the pads.
      - value: 2
        label: Correct
        anchor: Switches it on first, as soon as it is within reach.

  - id: prepare_chest
    title: Bare and dry the chest
    error_tags: [partly covered, left wet]
    levels:
      - value: 0
        label: Incorrect
        anchor: Clothing still covers a pad site when the pads go on.
      - value: 1
        label: Partly correct
        anchor: Both pad sites are bare, but visibly wet skin is not wiped.
      - value: 2
        label: Correct
        anchor: Both pad sites are bare, and wiped if wet, before the pads go on.

  - id: right_pad
    title: Place the right pad
    critical: true
    depends_on: [prepare_chest]
    error_tags: [too low, too central, over clothing, not pressed flat]
    levels:
      - value: 0
        label: Incorrect
        anchor: The pad is on the abdomen, on the wrong side or over clothing.
      - value: 1
        label: Partly correct
        anchor: The pad is on the right chest, but over the sternum, the clavicle or the nipple, or is not flat.
      - value: 2
        label: Correct
        anchor: The pad lies flat just below the right clavicle, beside the sternum.

  - id: left_pad
    title: Place the left pad
    critical: true
    depends_on: [prepare_chest]
    error_tags: [too low, too central, over clothing, not pressed flat]
    levels:
      - value: 0
        label: Incorrect
        anchor: The pad is on the abdomen, next to the other pad or over clothing.
      - value: 1
        label: Partly correct
        anchor: The pad is on the left chest, but on its front rather than its side, or is not flat.
      - value: 2
        label: Correct
        anchor: The pad lies flat on the left side of the chest, a hand's width below the armpit.

  - id: clear_analysis
    title: Clear for analysis
    depends_on: [power_on, right_pad, left_pad]
    error_tags: [touching patient, no warning]
    levels:
      - value: 0
        label: Incorrect
        anchor: Someone touches or moves the patient while the AED analyses.
      - value: 1
        label: Partly correct
        anchor: Nobody touches the patient, but no warning is spoken.
      - value: 2
        label: Correct
        anchor: Tells everyone to stand clear, and nobody touches the patient during the analysis.

  - id: clear_shock
    title: Clear before the shock
    critical: true
    depends_on: [clear_analysis]
    error_tags: [no warning, no look around, touching patient]
    levels:
      - value: 0
        label: Incorrect
        anchor: Neither warns nor looks, or someone is still touching the patient.
      - value: 1
        label: Partly correct
        anchor: Warns aloud or looks along the patient, but not both.
      - value: 2
        label: Correct
        anchor: Warns aloud and looks along the patient to see that nobody is touching.

  - id: shock
    title: Deliver the shock
    critical: true
    depends_on: [clear_analysis]
    error_tags: [delayed, touching patient]
    levels:
      - value: 0
        label: Incorrect
        anchor: An advised shock is not given, or is given while someone touches the patient.
      - value: 1
        label: Partly correct
        anchor: The shock is given safely, but over 5 s after the AED is ready.
      - value: 2
        label: Correct
        anchor: Presses the button within 5 s of the AED being ready, with everyone clear.

  - id: resume
    title: Resume compressions
    critical: true
    depends_on: [shock]
    error_tags: [delayed, pulse check first, pads removed]
    levels:
      - value: 0
        label: Incorrect
        anchor: Compressions restart over 10 s after the shock, or not at all.
      - value: 1
        label: Partly correct
        anchor: Compressions restart 3 to 10 s after the shock, or only after a pulse check.
      - value: 2
        label: Correct
        anchor: Compressions restart within 3 s of the shock, with the pads left on.

overall:
  levels:
    - value: 1
      label: Unsafe
      anchor: No useful shock would be given, and someone is put at risk.
    - value: 2
      label: Poor
      anchor: "A critical step is missed or incorrect: the shock is unsafe or unlikely to work."
    - value: 3
      label: Borderline
      anchor: A safe shock is given, but with delays or several partly correct steps.
    - value: 4
      label: Good
      anchor: A prompt, safe shock with one or two small faults.
    - value: 5
      label: Excellent
      anchor: Every step is correct, in order and without hesitation.
