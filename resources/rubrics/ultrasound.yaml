id: ultrasound
title: Ultrasound scan
note: >-
  A starting point, not a validated instrument. A clinician must review it against the local
  guideline before use. It is general: name the views that your protocol asks for.
steps:
  - id: probe
    title: Choose probe and preset
    error_tags: [wrong probe, wrong preset]
    levels:
      - value: 0
        label: Incorrect
        anchor: The probe does not suit the target.
      - value: 1
        label: Partly correct
        anchor: The probe suits the target, but the preset does not.
      - value: 2
        label: Correct
        anchor: The probe and the preset both suit the target.

  - id: orientation
    title: Orient the probe
    error_tags: [marker reversed, wrong plane]
    levels:
      - value: 0
        label: Incorrect
        anchor: The image stays reversed, or in the wrong plane.
      - value: 1
        label: Partly correct
        anchor: The orientation is put right only after scanning has begun.
      - value: 2
        label: Correct
        anchor: The marker and the plane are right from the start.

  - id: window
    title: Find the window
    depends_on: [orientation]
    error_tags: [poor contact, shadowing]
    levels:
      - value: 0
        label: Incorrect
        anchor: The target is never brought into view.
      - value: 1
        label: Partly correct
        anchor: The target is found after a long search, or is soon lost.
      - value: 2
        label: Correct
        anchor: The target is found promptly, and held in view.

  - id: depth
    title: Set the depth
    depends_on: [window]
    error_tags: [too shallow, too deep]
    levels:
      - value: 0
        label: Incorrect
        anchor: The target is cut off, or too small to judge.
      - value: 1
        label: Partly correct
        anchor: The target is whole, but much of the image is wasted.
      - value: 2
        label: Correct
        anchor: The target fills the image, with a little room beyond it.

  - id: gain
    title: Set the gain
    depends_on: [window]
    error_tags: [too dark, too bright]
    levels:
      - value: 0
        label: Incorrect
        anchor: The image is too dark or too bright to read.
      - value: 1
        label: Partly correct
        anchor: The image can be read, but fluid is grey or a part is too dark.
      - value: 2
        label: Correct
        anchor: Fluid is black, and like tissue looks alike at every depth.

  - id: artifacts
    title: Resolve artifacts
    depends_on: [window]
    error_tags: [not noticed, wrong remedy]
    levels:
      - value: 0
        label: Incorrect
        anchor: An artifact hides the target, and nothing is done.
      - value: 1
        label: Partly correct
        anchor: Tries to clear an artifact, but part of the target stays hidden.
      - value: 2
        label: Correct
        anchor: Clears any artifact by moving the probe or changing a setting.

  - id: sweep
    title: Sweep in two planes
    critical: true
    depends_on: [window]
    error_tags: [one plane, too fast, edge missed]
    levels:
      - value: 0
        label: Incorrect
        anchor: Looks at one slice only.
      - value: 1
        label: Partly correct
        anchor: Sweeps in one plane only, or misses an edge.
      - value: 2
        label: Correct
        anchor: Sweeps slowly through the whole target in two planes.

  - id: record
    title: Record the views
    depends_on: [depth, gain]
    error_tags: [view missing, off axis]
    levels:
      - value: 0
        label: Incorrect
        anchor: No usable view is kept.
      - value: 1
        label: Partly correct
        anchor: Some views are missing, or off axis.
      - value: 2
        label: Correct
        anchor: Every view that is asked for is kept, on axis.

overall:
  levels:
    - value: 1
      label: Very poor
      anchor: The scan shows nothing that could be used.
    - value: 2
      label: Poor
      anchor: "The scan could mislead: a key view is missing or wrong."
    - value: 3
      label: Adequate
      anchor: The scan answers the question, with clear faults.
    - value: 4
      label: Good
      anchor: The scan answers the question, with small faults.
    - value: 5
      label: Excellent
      anchor: Every view is complete, clear and promptly obtained.
