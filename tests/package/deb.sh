#!/usr/bin/env bash
# deb.sh BUILD: what the package holds and needs, short of installing it, which ./trial does.
source tests/package/common.sh

deb=$(DPKG_DEB_COMPRESSOR_TYPE=none "$checkout/tools/package" --from "$1" --out . tessera)
dpkg-deb --raw-extract "$deb" tree
(cd tree && md5sum --check --quiet DEBIAN/md5sums)
[[ $(<tree/DEBIAN/conffiles) == /etc/tessera/tessera.yaml ]] || fail "the settings are no conffile"
[[ ! -e tree/var ]] || fail "dpkg would own the store's folder"
if dpkg-deb --contents "$deb" | grep -vE '^.....-..-. root/root '; then fail "others than root can change these"; fi

depends=" $(dpkg-deb --field "$deb" Depends | tr -d ,) "
libraries=$(readelf --dynamic tree/usr/bin/tessera | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p')
contains "$libraries" libsqlite3
owners=$(xargs printf '*/%s\n' <<<"$libraries" | xargs dpkg-query --search)
for library in $libraries; do
  is_covered=false
  # A package may be asked for by a name that it provides.
  for name in $(grep -F "/$library" <<<"$owners" | cut -d ' ' -f 1 | sed 's/:$//' |
    xargs dpkg-query --show --showformat "\${Package} \${Provides} " | tr -d ,); do
    [[ $name != [a-z]* || $depends != *" $name "* ]] || is_covered=true
  done
  $is_covered || fail "no package of $library is in:$depends"
done

settings=$(tree/usr/bin/tessera config --given --config tree/etc/tessera/tessera.yaml)
contains "$settings" 'bind: "127.0.0.1"'
contains "$settings" 'store: "/var/lib/tessera/world.db"'
plays tree/usr/bin/tessera --config tree/etc/tessera/tessera.yaml --store tessera.db

# systemd looks for the unit's programs, and only warns of a line that it does not understand.
sed "s|=/usr/bin/|=$scratch/tree/usr/bin/|" tree/lib/systemd/system/tessera.service >tessera.service
complaints=$(systemd-analyze verify --recursive-errors=no ./tessera.service 2>&1) || fail "$complaints"
[[ $complaints != *tessera* ]] || fail "$complaints"
systemd-analyze security --offline=true --threshold=15 ./tessera.service | tail -n 1

refuses "has no built tessera" "$checkout/tools/package" --from tree
refuses "is no option and no package" "$checkout/tools/package" tesera
