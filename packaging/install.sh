#!/bin/sh
# Installs Clinical Annotator for you alone, with no password: in the desktop's menu, as the program that opens
# packets, and as the command `annotator`. With --remove it takes that away again. Studies are never touched.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
app=$HOME/.local/lib/clinical-annotator
link=$HOME/.local/bin/annotator
entry=$data/applications/clinical-annotator.desktop
icon=$data/icons/hicolor/scalable/apps/clinical-annotator.svg
types=$data/mime/packages/clinical-annotator.xml

copy_app() {
    # Beside the old one first, so that a full disk leaves that one working.
    rm -rf "$app.new"
    cp -RP "$here" "$app.new"
    chmod -R u+w "$app.new"
    rm -rf "$app"
    mv "$app.new" "$app"
}

install_app() {
    for file in "$app" "$link" "$entry" "$icon" "$types"; do mkdir -p "$(dirname "$file")"; done
    [ "$here" = "$(cd "$app" 2>/dev/null && pwd -P)" ] || copy_app
    if [ -e "$link" ] && [ "$(readlink "$link")" != "$app/annotator" ]; then
        echo "$link is another program, and is left alone. The command is $app/annotator"
    else
        ln -sf "$app/annotator" "$link"
    fi
    cp "$app/_internal/annotator/_data/resources/icons/app.svg" "$icon"
    # A desktop entry escapes twice: as a quoted argument, and then as a value.
    program=$(printf %s "$app/annotator" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Clinical Annotator
Comment=Rate clinical videos and make benchmarks
Exec="$program" %f
Icon=clinical-annotator
Categories=Science;MedicalSoftware;
MimeType=application/x-clinical-annotator-packet;
StartupWMClass=Clinical Annotator
END
    cat >"$types" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-clinical-annotator-packet">
    <comment>Clinical Annotator packet</comment>
    <icon name="clinical-annotator"/>
    <glob pattern="*.packet"/>
  </mime-type>
</mime-info>
END
    echo "Clinical Annotator is in your desktop's menu. To remove it, run: $app/install.sh --remove"
}

remove_app() {
    [ "$(readlink "$link")" != "$app/annotator" ] || rm "$link"
    rm -rf "$app" "$entry" "$icon" "$types"
    echo "Clinical Annotator is removed. Your studies are where they were."
}

case "$*" in
    "") install_app ;;
    --remove) remove_app ;;
    *) echo "Usage: install.sh [--remove]" >&2 && exit 2 ;;
esac
# Not every desktop has these two.
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
