id: bmv
title: Bag-mask ventilation
note: >-
  A starting point, not a validated instrument. A clinician must review it against the local
  guideline before use, since step order and details differ between guidelines. The volume of a
  breath cannot be measured from video: judge it by chest rise.
steps:
  - id: check_bag
    title: Check the bag
    error_tags: [no test squeeze, outlet not blocked]
    levels:
      - value: 0
        label: Incorrect
        anchor: Uses the bag without testing it.
      - value: 1
        label: Partly correct
        anchor: Squeezes the bag, but does not block its outlet to test for a leak.
      - value: 2
        label: Correct
        anchor: Squeezes the bag with its outlet blocked, and sees it refill, before use.

  - id: mask_size
    title: Choose the mask size
    error_tags: [too large, too small, not tried on]
    levels:
      - value: 0
        label: Incorrect
        anchor: The mask covers the eyes, overhangs the chin or leaves the nose or mouth out.
      - value: 1
        label: Partly correct
        anchor: The mask fits, but is not tried on the face before use.
      - value: 2
        label: Correct
        anchor: Tries the mask on the face; it reaches from the bridge of the nose to just above the chin.

  - id: position
    title: Stand at the head
    error_tags: [at the side, moves late]
    levels:
      - value: 0
        label: Incorrect
        anchor: Works from beside the chest throughout.
      - value: 1
        label: Partly correct
        anchor: Starts from the side, and moves to the head only after the first breath.
      - value: 2
        label: Correct
        anchor: Is behind the top of the head, facing the chest, before the first breath.

  - id: oxygen
    title: Connect oxygen
    error_tags: [not connected, low flow]
    levels:
      - value: 0
        label: Incorrect
        anchor: No oxygen is connected, or it is not turned on.
      - value: 1
        label: Partly correct
        anchor: Oxygen is connected, but the flow is under 15 L/min or is neither shown nor said.
      - value: 2
        label: Correct
        anchor: The tubing is on the bag and the flow is set to 15 L/min.

  - id: airway
    title: Open the airway
    critical: true
    error_tags: [no head tilt, no chin lift, too little tilt]
    levels:
      - value: 0
        label: Incorrect
        anchor: The head stays flat or is bent forward, with no jaw thrust.
      - value: 1
        label: Partly correct
        anchor: Tilts the head only slightly, or lets it fall back between breaths.
      - value: 2
        label: Correct
        anchor: Tilts the head and lifts the chin, or uses a jaw thrust, and holds it for every breath.

  - id: seal
    title: C-E grip and seal
    critical: true
    depends_on: [mask_size]
    error_tags: [mask leaks, jaw not lifted, wrong grip]
    levels:
      - value: 0
        label: Incorrect
        anchor: The mask gapes or air escapes on most breaths.
      - value: 1
        label: Partly correct
        anchor: The mask mostly seals, but is pushed down with no fingers on the jaw, or leaks now and then.
      - value: 2
        label: Correct
        anchor: Thumb and index finger make a C on the mask, three fingers lift the jaw, and nothing leaks.

  - id: squeeze
    title: Squeeze to chest rise
    critical: true
    depends_on: [airway, seal]
    error_tags: [no chest rise, too forceful, too quick]
    levels:
      - value: 0
        label: Incorrect
        anchor: The chest does not rise on most breaths.
      - value: 1
        label: Partly correct
        anchor: The chest rises, but the squeeze is a quick jab or empties the whole bag.
      - value: 2
        label: Correct
        anchor: Each squeeze lasts about 1 s and stops once the chest visibly rises.

  - id: exhale
    title: Allow exhalation
    depends_on: [squeeze]
    error_tags: [bag held squeezed, stacked breaths]
    levels:
      - value: 0
        label: Incorrect
        anchor: The bag stays squeezed, or most breaths begin before the chest has fallen.
      - value: 1
        label: Partly correct
        anchor: The bag is released late or only partly on some breaths.
      - value: 2
        label: Correct
        anchor: Releases the bag fully, and the chest falls, before each next breath.

  - id: rate
    title: Ventilation rate
    critical: true
    depends_on: [seal]
    error_tags: [too fast, too slow, uneven]
    levels:
      - value: 0
        label: Incorrect
        anchor: Breaths are under 4 s or over 10 s apart.
      - value: 1
        label: Partly correct
        anchor: Breaths are 4 to 5 s or 7 to 10 s apart, or clearly uneven.
      - value: 2
        label: Correct
        anchor: A steady breath about every 6 s (5 to 7 s apart).

  - id: reassess
    title: Reassess the patient
    depends_on: [squeeze]
    error_tags: [no pulse check, chest not watched]
    levels:
      - value: 0
        label: Incorrect
        anchor: Checks neither the pulse nor the breathing after ventilating.
      - value: 1
        label: Partly correct
        anchor: Checks the pulse or the breathing, but not both.
      - value: 2
        label: Correct
        anchor: Feels the pulse and watches the chest for breathing after ventilating.

overall:
  levels:
    - value: 1
      label: Unsafe
      anchor: No air would reach the lungs, and the fault goes unnoticed.
    - value: 2
      label: Poor
      anchor: A critical step is missed or incorrect; ventilation is mostly ineffective or harmful.
    - value: 3
      label: Borderline
      anchor: Air reaches the lungs, but several steps are missed or only partly correct.
    - value: 4
      label: Good
      anchor: Effective ventilation with one or two small faults.
    - value: 5
      label: Excellent
      anchor: Every step is correct, in order and without hesitation.
