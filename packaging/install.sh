#!/bin/sh
# Installs the programs under a prefix, and on Linux a menu entry with its icon.
# usage: install.sh [PREFIX [FOLDER]]
# PREFIX is ~/.local by default. FOLDER holds the programs, if they are not beside this script.
set -eu

here=$(dirname "$0")
prefix=${1:-$HOME/.local}
programs=${2:-$here}
case $prefix in
/* | ?:*) ;;
"~"/*) prefix=$HOME/${prefix#??} ;;
*) prefix=$PWD/$prefix ;;
esac
root=${DESTDIR:-}$prefix

install -d "$root/bin"
install -m 755 "$programs/gyre${EXE:-}" "$programs/gyre-sim${EXE:-}" "$programs/gyre-relay${EXE:-}" "$root/bin"
if [ "$(uname -s)" = Linux ]; then
	install -d "$root/share/applications" "$root/share/icons/hicolor/512x512/apps"
	install -m 644 "$here/gyre.png" "$root/share/icons/hicolor/512x512/apps"
	# A desktop's PATH may lack the prefix, so the entry has the whole path. It is
	# escaped once as a quoted argument, and again as a value.
	program=$(printf %s "$prefix/bin/gyre" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
	entry=$root/share/applications/gyre.desktop
	grep -v '^Exec=' "$here/gyre.desktop" >"$entry"
	printf 'Exec="%s" %%f\n' "$program" >>"$entry"
	chmod 644 "$entry"
fi
echo "Gyre is installed in $root/bin"
