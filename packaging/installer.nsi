; The Windows installer, for one person and with no administrator. `build.py` gives VERSION, FOLDER, ICON and OUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma

!include MUI2.nsh

!define NAME "Clinical Annotator"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define PACKET "ClinicalAnnotator.Packet"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ClinicalAnnotator"

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

; The Chinese is model-translated.
LangString RUNNING ${LANG_ENGLISH} "${NAME} is open. Close it, then try again."
LangString RUNNING ${LANG_SIMPCHINESE} "${NAME} 正在运行。请先关闭，然后重试。"

; Only the app's own files, in case someone has kept a study beside them.
!macro RemoveFiles
  again:
    ClearErrors
    Delete "${PROGRAM}"
    Delete "$INSTDIR\annotator.exe"
    IfErrors 0 closed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY again
    Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\NOTICES.txt"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveFiles
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.packet" "" "${PACKET}"
  WriteRegStr HKCU "${CLASSES}\${PACKET}" "" "${NAME} packet"
  WriteRegStr HKCU "${CLASSES}\${PACKET}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${CLASSES}\${PACKET}\shell\open\command" "" '"${PROGRAM}" open "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.packet" ""
  StrCmp $0 "${PACKET}" 0 +2
    DeleteRegValue HKCU "${CLASSES}\.packet" ""
  DeleteRegKey HKCU "${CLASSES}\${PACKET}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
