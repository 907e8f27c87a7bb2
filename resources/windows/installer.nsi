; tools/windows defines VERSION, KILOBYTES, BUILD (its folder) and INSTALLER (the file to make).
; Inkling is installed for one player, who needs no administrator. The history is never touched.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define REGISTRY_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Inkling"

Name "Inkling"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Inkling"
InstallDirRegKey HKCU "${REGISTRY_KEY}" "InstallLocation"
BrandingText "Inkling ${VERSION}"

!include MUI2.nsh
!define MUI_ICON "${BUILD}/inkling.ico"
!define MUI_UNICON "${BUILD}/inkling.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\inkling.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks Windows' language if that is one of these, and otherwise the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Greek
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Portuguese
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Swedish
!insertmacro MUI_LANGUAGE Turkish

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=${LANG_ENGLISH} FileDescription "Inkling's installer"
VIAddVersionKey /LANG=${LANG_ENGLISH} FileVersion "${VERSION}"
VIAddVersionKey /LANG=${LANG_ENGLISH} LegalCopyright "GNU General Public License, version 3"
VIAddVersionKey /LANG=${LANG_ENGLISH} ProductName "Inkling"
VIAddVersionKey /LANG=${LANG_ENGLISH} ProductVersion "${VERSION}"

; A program that is running can be neither replaced nor removed, so nothing is changed until it is closed.
!macro WaitUntilClosed PROGRAM
    StrCpy $0 "$INSTDIR\${PROGRAM}"
    ${Do}
        ${IfNotThen} ${FileExists} $0 ${|} ${Break} ${|}
        ClearErrors
        FileOpen $1 $0 a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(^FileError_NoIgnore)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed inkling.exe
    !insertmacro WaitUntilClosed inkling-cli.exe
    ; An earlier version goes first, with any files that this one no longer has.
    ReadRegStr $0 HKCU "${REGISTRY_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${BUILD}/staged/inkling/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Inkling.lnk" "$INSTDIR\inkling.exe"

    WriteRegStr HKCU "${REGISTRY_KEY}" "DisplayName" "Inkling"
    WriteRegStr HKCU "${REGISTRY_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${REGISTRY_KEY}" "DisplayIcon" "$INSTDIR\inkling.exe"
    WriteRegStr HKCU "${REGISTRY_KEY}" "Publisher" "Inkling developers"
    WriteRegStr HKCU "${REGISTRY_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${REGISTRY_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${REGISTRY_KEY}" "EstimatedSize" ${KILOBYTES}
    WriteRegDWORD HKCU "${REGISTRY_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${REGISTRY_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
    !insertmacro WaitUntilClosed inkling.exe
    !insertmacro WaitUntilClosed inkling-cli.exe
    !include "${BUILD}/installed.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ; These may be of a later installation, in another folder.
    ReadRegStr $0 HKCU "${REGISTRY_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Inkling.lnk"
        DeleteRegKey HKCU "${REGISTRY_KEY}"
    ${EndIf}
SectionEnd
