package spindrift.editor.window;

import java.util.List;
import java.util.regex.Pattern;
import spindrift.editor.context.EditorContext;
import spindrift.editor.inspector.Inspector;
import spindrift.editor.tool.ToolTabs;
import spindrift.editor.viewport.ViewState;
import spindrift.pipeline.check.FindingLocation;

/** Goes to a finding: shows its control, sets its force and time, and points the camera at it. */
record FindingNavigator(EditorContext context, ToolTabs tools, Inspector inspector, SplitLayout panes) {
    private static final Pattern INDEX = Pattern.compile("\\[(\\d{1,6})]");

    void show(FindingLocation location) {
        ViewState view = context.view();
        if (location.force().isPresent() || location.time().isPresent()) {
            view.stormPlaying().set(false);
        }
        context.document()
                .apply("Change force", location.applyForce(context.document().get()));
        location.time().ifPresent(time -> {
            context.ships().leaveHelm();
            view.replay(time);
        });
        location.camera().ifPresent(view.camera()::set);
        select(location.path());
    }

    private void select(String path) {
        List<Integer> indices = INDEX.matcher(path)
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .toList();
        int entry = indices.isEmpty() ? 0 : indices.get(0);
        String last = path.substring(path.lastIndexOf('.') + 1);
        if (path.startsWith("sea.keys")) {
            openTools().showSeaKey(entry, last);
        } else if (path.startsWith("ramps")) {
            openTools().showRamp(last);
        } else if (path.startsWith("checks")) {
            showList(path);
        } else if (path.startsWith("wind.emitters") && path.contains(".table")) {
            openTools().showTableRow(entry, indices.size() > 1 ? indices.get(1) : 0);
        } else if (!path.isEmpty()) {
            panes.inspectorShown().set(true);
            inspector.show(path, entry);
        }
    }

    /** Opens the tool that edits a list, given the id of its binding. */
    void showList(String id) {
        openTools().showList(id);
    }

    /** Shows the keys of a setting, by its JSON path. */
    void showTrack(String path) {
        openTools().showTrack(path);
    }

    private ToolTabs openTools() {
        panes.toolsShown().set(true);
        return tools;
    }
}
