# PyInstaller's own hook takes all of scikit-image. `contents.py` finds the little that finding faces needs.
