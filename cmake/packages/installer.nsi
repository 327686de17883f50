; Installs for one user, so it needs no administrator. ./make-packages defines what is in capitals here.
Target amd64-unicode
!include LogicLib.nsh
!include MUI2.nsh

Name "Kheper"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Kheper"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
BrandingText "Kheper ${VERSION}"

!define entry "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kheper"
InstallDirRegKey HKCU "${entry}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\kheper.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Kheper will be removed. Your settings, progress, runs and mods are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running game cannot be replaced or deleted, but its data would be. Windows lets nothing write to a running program.
!macro wait_for_the_game_to_close
    ${DoWhile} ${FileExists} "$INSTDIR\kheper.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\kheper.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Kheper is running, or its folder cannot be changed. \
            Close the game, and try again." /SD IDCANCEL IDRETRY +2
        Abort "Nothing was changed."
    ${Loop}
!macroend

Section
    !insertmacro wait_for_the_game_to_close
    ; A definition that an older version left behind would still be loaded.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ${AndIf} ${FileExists} "$INSTDIR\kheper.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Kheper.lnk" "$INSTDIR\kheper.exe"

    WriteRegStr HKCU "${entry}" DisplayName "Kheper"
    WriteRegStr HKCU "${entry}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${entry}" DisplayIcon "$INSTDIR\kheper.exe"
    WriteRegStr HKCU "${entry}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${entry}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${entry}" NoModify 1
    WriteRegDWORD HKCU "${entry}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro wait_for_the_game_to_close
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Kheper.lnk"
    DeleteRegKey HKCU "${entry}"
SectionEnd
