package spindrift.editor.document;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import spindrift.presets.Preset;
import spindrift.presets.form.Track;
import spindrift.presets.form.TrackForm;
import spindrift.presets.form.TrackKey;
import spindrift.presets.track.KeyableSetting;
import spindrift.presets.track.TrackInterpolation;

/** A binding to the whole track of the setting at a JSON path. While that is not keyed, it shows one default key. */
public final class TrackAtPath<T> implements ValueBinding<Track<T>> {
    private final ValueBinding<Preset> preset;
    private final String path;
    private final TrackForm<T> form;
    private final ObservableValue<Track<T>> value;

    public TrackAtPath(ValueBinding<Preset> preset, String path, TrackForm<T> form) {
        this.preset = preset;
        this.path = path;
        this.form = form;
        value = preset.value()
                .map(now -> setting(now).flatMap(KeyableSetting::track).orElseGet(form::defaultTrack));
    }

    /** Returns its keys, with one of them selected. */
    public KeyList<TrackKey<T>> keys() {
        return new KeyList<>(
                new ListSelection<>(ParameterBinding.of(this, form.keys())),
                form.force(),
                force -> form.key(force, new TrackInterpolation(force).sample(get())));
    }

    @Override
    public ObservableValue<Track<T>> value() {
        return value;
    }

    @Override
    public UndoableEdit<Track<T>> begin(String name) {
        UndoableEdit<Preset> edit = preset.begin(name);
        Optional<KeyableSetting<Preset, ?, T>> setting = setting(preset.get());
        return edit.forPart(
                track -> setting.isPresent() && edit.set(setting.get().withTrack(track)));
    }

    private Optional<KeyableSetting<Preset, ?, T>> setting(Preset root) {
        return KeyableSetting.find(root, path).map(found -> found.as(form));
    }
}
