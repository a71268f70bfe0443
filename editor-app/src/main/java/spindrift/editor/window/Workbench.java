package spindrift.editor.window;

import spindrift.editor.document.Disk;
import spindrift.editor.document.Document;
import spindrift.editor.document.FileActions;
import spindrift.editor.document.Settings;
import spindrift.editor.document.TableActions;
import spindrift.editor.viewport.SceneryFeed;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.ViewState;
import spindrift.editor.viewport.Viewport;

/** The parts of one window, for the menus and the panels to be wired to. */
record Workbench(
        Document document,
        Disk disk,
        Settings settings,
        FileActions files,
        TableActions tables,
        ShipActions ships,
        SceneryFeed scenery,
        Viewport viewport) {
    ViewState view() {
        return viewport.view();
    }
}
