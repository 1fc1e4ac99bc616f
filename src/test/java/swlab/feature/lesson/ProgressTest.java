package swlab.feature.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.feature.files.Storage;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.progress.Progress;

class ProgressTest {
    private static final String TEXT = Lessons.page("push 1 2", "predict result at the end");
    private final Lesson lesson = Lessons.read(TEXT);
    private final Page page = lesson.pages().get(0);
    private final List<String> reports = new ArrayList<>();

    @TempDir
    Path home;

    private Path file() {
        return home.resolve("progress.json");
    }

    private Progress open() {
        return new Progress(new Storage(home), reports::add);
    }

    private void solve(Progress progress) {
        progress.record(lesson, page, Lessons.solve(Lessons.open(TEXT, 1).newAttempt()));
    }

    @Test
    void everyChangeIsOnDiskAtOnce() {
        Progress progress = open();
        progress.visit(lesson, 0);
        solve(progress);
        assertThat(open().lesson()).isEqualTo("test");
        assertThat(open().notebook().isFinished(lesson)).isTrue();
        assertThat(reports).isEmpty();
    }

    @Test
    void aSecondWindowDoesNotUndoTheFirst() {
        Progress second = open();
        solve(open());
        Attempt hinted = Lessons.open(TEXT, 1).newAttempt();
        hinted.hint();
        second.record(lesson, page, hinted);
        assertThat(open().notebook().status(lesson, page)).isEqualTo(Attempt.Status.SOLVED);
    }

    @Test
    void eachNameHasItsOwnWork() {
        Progress progress = open();
        progress.setStudent("Zoë  B");
        solve(progress);
        progress.setStudent("Other");
        assertThat(progress.notebook().status(lesson, page)).isEqualTo(Attempt.Status.OPEN);
        progress.setStudent("zoe\u0308 b");
        assertThat(progress.notebook().status(lesson, page)).isEqualTo(Attempt.Status.SOLVED);
    }

    @Test
    void rewordingKeepsTheCreditButAnotherInputDoesNot() {
        Progress progress = open();
        solve(progress);
        Page reworded = Lessons.read(TEXT.replace("question Q", "question New\nhint H"))
                .pages()
                .get(0);
        Page changed =
                Lessons.read(TEXT.replace("push 1 2", "push 1 3")).pages().get(0);
        assertThat(progress.notebook().status(lesson, reworded)).isEqualTo(Attempt.Status.SOLVED);
        assertThat(progress.notebook().status(lesson, changed)).isEqualTo(Attempt.Status.OPEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"swlab-progress\": 1, \"cou",
                "[1]",
                "null",
                "\0\0\0",
                "{\"swlab-progress\": 1, \"course\": 7}"
            })
    void aDamagedFileIsSetAsideAndReported(String damaged) throws IOException {
        Files.writeString(file(), damaged);
        solve(open());
        assertThat(home.resolve("progress.json.damaged")).hasContent(damaged);
        assertThat(open().notebook().status(lesson, page)).isEqualTo(Attempt.Status.SOLVED);
        assertThat(reports).singleElement().asString().contains("progress.json.damaged");
    }

    @Test
    void aNewerFileIsLeftAsItIs() throws IOException {
        Files.writeString(file(), "{\"swlab-progress\": 3}");
        Progress progress = open();
        solve(progress);
        assertThat(file()).hasContent("{\"swlab-progress\": 3}");
        assertThat(progress.notebook().status(lesson, page)).isEqualTo(Attempt.Status.SOLVED);
        assertThat(reports).singleElement().asString().contains("newer version");
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedOnce() throws IOException {
        Storage storage = new Storage(Files.createFile(home.resolve("file")));
        storage.onChange(() -> reports.add(storage.trouble().orElseThrow().reason()));
        Progress progress = new Progress(storage, reports::add);
        progress.visit(lesson, 0);
        solve(progress);
        assertThat(progress.notebook().isFinished(lesson)).isTrue();
        assertThat(reports).singleElement().asString().contains("Nothing is being saved");
    }
}
