package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/** Answers questions from a script, and records every dialog. A question that has no answer fails the test. */
final class ScriptedDialogs implements FileDialogs {
    private final Queue<Object> answers = new ArrayDeque<>();
    private final List<String> shown = new ArrayList<>();

    void willAnswer(Object... next) {
        answers.addAll(List.of(next));
    }

    /** Returns the dialogs so far: the topic of each question, and the text of each message. */
    List<String> shown() {
        return shown;
    }

    private <T> T ask(String topic, Class<T> type) {
        shown.add(topic);
        assertThat(answers).as("an answer to '%s'", topic).isNotEmpty();
        return type.cast(answers.remove());
    }

    @Override
    public Optional<Path> chooseFileToOpen(FileFilter filter, Optional<Path> near) {
        return Optional.of(ask("file to open", Path.class));
    }

    @Override
    public Optional<Path> chooseFileToSave(FileFilter filter, Optional<Path> near, String suggestedName) {
        return Optional.of(ask("file to save", Path.class));
    }

    @Override
    public Optional<Path> chooseFolder(Optional<Path> near) {
        return Optional.of(ask("folder", Path.class));
    }

    @Override
    public Answer askToSave(String title) {
        return ask("save", Answer.class);
    }

    @Override
    public boolean askToReplace(Path file) {
        return ask("replace", Boolean.class);
    }

    @Override
    public boolean askToOverwrite(String title) {
        return ask("overwrite", Boolean.class);
    }

    @Override
    public boolean askToReload(String title) {
        return ask("reload", Boolean.class);
    }

    @Override
    public Answer askToRecover(String title) {
        return ask("recover", Answer.class);
    }

    @Override
    public boolean askToLocateParent(String problem) {
        return ask("locate parent", Boolean.class);
    }

    @Override
    public void showError(String heading, String message) {
        shown.add(heading + ": " + message);
    }

    @Override
    public void showNote(String heading, String message) {
        shown.add(heading + ": " + message);
    }
}
