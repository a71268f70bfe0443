package spindrift.editor.control;

import javafx.event.Event;
import javafx.event.EventType;

/** A request from a setting's control that only the window can carry out. It bubbles up to there. */
public final class SettingEvent extends Event {
    public static final EventType<SettingEvent> SHOW_KEYS = new EventType<>("SHOW_KEYS");
    public static final EventType<SettingEvent> APPLY_TO_PARENT = new EventType<>("APPLY_TO_PARENT");

    private final String path;

    public SettingEvent(EventType<SettingEvent> type, String path) {
        super(type);
        this.path = path;
    }

    /** Returns the setting's JSON path. */
    public String path() {
        return path;
    }
}
