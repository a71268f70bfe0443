package spindrift.editor.job;

/** The state of the live link, with its text for the status bar. The text is empty when there is nothing to show. */
public record LiveLinkStatus(State state, String text) {
    static final LiveLinkStatus OFF = new LiveLinkStatus(State.OFF, "");
    static final LiveLinkStatus STARTING = new LiveLinkStatus(State.STARTING, "Live link: exporting…");
    static final LiveLinkStatus OTHER_PRESET =
            new LiveLinkStatus(State.OFF, "Live link off: another preset was opened");

    public enum State {
        OFF,
        STARTING,
        LINKED,
        FAILING
    }

    static LiveLinkStatus linked(String packagePath) {
        return new LiveLinkStatus(State.LINKED, "Live link: " + packagePath);
    }

    static LiveLinkStatus failing(String reason) {
        return new LiveLinkStatus(State.FAILING, "Live link cannot write: " + reason);
    }
}
