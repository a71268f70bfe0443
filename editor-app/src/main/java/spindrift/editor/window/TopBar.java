package spindrift.editor.window;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Widgets;
import spindrift.editor.tool.ToolTabs;
import spindrift.editor.tool.Workspace;
import spindrift.presets.form.EnumType;

/** The row at the top of the window: the menus, the workspaces, and the button of the command palette. */
final class TopBar {
    private TopBar() {}

    static Node of(MenuBar menus, ToolTabs tools, SplitLayout panes, Runnable openPalette) {
        List<Workspace> all = List.of(Workspace.values());
        HBox workspaces = Widgets.segmentedButtons(
                all,
                tools.workspace(),
                workspace -> {
                    panes.toolsShown().set(true);
                    tools.show(workspace);
                },
                Object::toString);
        workspaces.setId("workspaces");
        for (Workspace workspace : all) {
            workspaces.getChildren().get(all.indexOf(workspace)).setId(EnumType.id(workspace) + "-workspace");
        }
        tools.showProblemCountOn((Button) workspaces.getChildren().get(all.indexOf(Workspace.REVIEW)));
        Button palette =
                Widgets.button("open-palette", Feather.SEARCH, "Commands", "Find any command (Ctrl+P)", openPalette);
        menus.setMinWidth(Region.USE_PREF_SIZE);
        HBox bar = Widgets.bar(menus, workspaces, Widgets.spacer(), palette);
        bar.setId("top-bar");
        return bar;
    }
}
