from qt_parts import lean

hiddenimports, binaries, datas = lean(__file__)
