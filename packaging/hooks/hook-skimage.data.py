# PyInstaller's own hook takes all of scikit-image. `contents.py` names the little that finding faces needs.
