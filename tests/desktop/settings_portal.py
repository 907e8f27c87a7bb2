"""Stands in for the desktop's settings portal. Each line of input is a colour scheme to announce.

Its arguments are the first scheme, and the seconds that it takes to answer.
"""

import sys
import time

from gi.repository import Gio, GLib

PATH, INTERFACE = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
SETTING = ("org.freedesktop.appearance", "color-scheme")
DESCRIPTION = f"""<node><interface name="{INTERFACE}"><method name="Read">
    <arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method></interface></node>"""

scheme = GLib.Variant("u", int(sys.argv[1]))
bus = Gio.bus_get_sync(Gio.BusType.SESSION)


def read(_bus, _sender, _path, _interface, _method, arguments, call):
    if arguments.unpack() == SETTING:
        time.sleep(float(sys.argv[2]))
        call.return_value(GLib.Variant("(v)", [GLib.Variant("v", scheme)]))
    else:
        call.return_dbus_error("org.freedesktop.portal.Error.NotFound", "no such setting")


def announce(*_):
    global scheme
    scheme = GLib.Variant("u", int(sys.stdin.readline()))
    bus.emit_signal(None, PATH, INTERFACE, "SettingChanged", GLib.Variant("(ssv)", (*SETTING, scheme)))
    bus.flush_sync()
    print("ready", flush=True)
    return True


bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces[0], read)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0,
                               lambda *_: print("ready", flush=True))
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, announce)
GLib.MainLoop().run()
