package spindrift.editor.outliner;

import javafx.beans.property.ObjectProperty;
import spindrift.editor.context.EditorContext;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneSelection;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Zone;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;

/** Points the camera at the things in a scene. */
record CameraFraming(EditorContext context) {
    private static final double VIEW_PITCH = -25;

    /** Points the camera at the active item, if that has a place. */
    void frameActiveItem() {
        SceneSelection scene = context.scene();
        SceneItem item = scene.active().getValue();
        switch (item.kind()) {
            case ZONE ->
                lookAt(
                        scene.zones().selection().get().get(Zone.POSITION),
                        3 * scene.zones().selection().get().get(Zone.RADIUS));
            case SPAWNER -> {
                Spawner spawner = scene.spawners().selection().get();
                lookAt(
                        spawner.get(Spawner.POSITION),
                        2 * spawner.get(Spawner.RADIUS) * spawner.get(Spawner.STRETCH) + 12);
            }
            case PROBE_BOX -> {
                ProbeBox box = scene.probeBoxes().selection().get();
                lookAt(
                        box.get(ProbeBox.POSITION),
                        1.6 * box.get(ProbeBox.SIZE).toRange().high());
            }
            case EMITTER -> {
                if (scene.emitters().selection().get().get(Emitter.ON) == Mount.WORLD) {
                    lookAt(scene.emitters().selection().get().get(Emitter.POSITION), 80);
                } else {
                    context.view().setCameraMode(CameraMode.ORBIT);
                }
            }
            case SHIP ->
                context.viewport()
                        .frame()
                        .getValue()
                        .flatMap(frame -> frame.picker().ship(item.index()))
                        .ifPresent(ship -> lookAt(
                                new Pair(
                                        ship.state().position().x(),
                                        ship.state().position().z()),
                                3 * ship.hydrostatics().dimensions().length()));
            case COAST -> context.view().setCameraMode(CameraMode.SHORE);
            default -> context.view().resetCamera();
        }
    }

    private void lookAt(Pair position, double distance) {
        ObjectProperty<Camera> camera = context.view().camera();
        camera.set(new Camera(
                        CameraMode.FIXED,
                        camera.get().bearing(),
                        VIEW_PITCH,
                        distance,
                        position.first(),
                        position.second())
                .zoomed(1));
    }
}
