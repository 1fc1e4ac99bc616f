package swlab.shell.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.scenario.ScenarioWriter;
import swlab.shell.ui.Driver;

@Tag("window")
class StoredWorkTest {
    private static final String ELSEWHERE = "title Elsewhere\npush 7 8 9\n";

    @TempDir
    Path folder;

    private Path home;
    private Path mine;

    @BeforeEach
    void writeScenario() throws IOException {
        home = folder.resolve("home");
        mine = Files.writeString(folder.resolve("my größe.swl"), "title Mine\npush 1 2\n");
    }

    private Driver openMine() {
        Driver app = Driver.open(home);
        return app.run(() -> app.shell().open(mine));
    }

    private static void retitle(Driver app, String title) {
        var workspace = app.workspace();
        app.run(() -> workspace.change(old -> old.withTitle(title)));
    }

    private static String script(Driver app) {
        return ScenarioWriter.write(app.get(app.workspace()::scenario));
    }

    private static String titleBar(Driver app) {
        return app.get(() -> ((Stage) app.scene().getWindow()).getTitle());
    }

    private List<String> shelved() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("unsaved"))) {
            return files.map(FileLink::text).toList();
        }
    }

    @Test
    void theTitleBarNamesTheFileAndSavingAfterARestartAsksNothing() {
        try (Driver app = openMine()) {
            assertThat(titleBar(app)).isEqualTo("my größe.swl – Sliding Window Lab");
            retitle(app, "Here");
            assertThat(titleBar(app.restart())).startsWith("my größe.swl (edited)");
            app.keys(KeyCode.SHORTCUT, KeyCode.S);
            assertThat(mine).content().contains("title Here").doesNotContain("#");
            retitle(app, "Again");
            app.keys(KeyCode.SHORTCUT, KeyCode.S);
            assertThat(mine).content().contains("title Again");
            assertThat(titleBar(app.keys(KeyCode.SHORTCUT, KeyCode.DIGIT2))).isEqualTo("Sliding Window Lab");
        }
    }

    @Test
    void aFileEditedWhileTheAppWasClosedIsLoadedAgain() throws IOException {
        openMine().close();
        Files.writeString(mine, ELSEWHERE);
        try (Driver app = Driver.open(home)) {
            assertThat(script(app)).contains("title Elsewhere");
            app.keys(KeyCode.SHORTCUT, KeyCode.S);
            assertThat(mine).content().contains("title Elsewhere", "push 7");
        }
    }

    @Test
    void whenBothSidesChangedSavingAsksAndLoadingKeepsTheUnsavedSide() throws IOException {
        try (Driver app = openMine()) {
            retitle(app, "Here");
            Files.writeString(mine, ELSEWHERE);
            assertThat(app.restart().settle().notice()).contains("changed outside");
            app.keys(KeyCode.SHORTCUT, KeyCode.S).click("#changed-load");
            assertThat(script(app)).contains("title Elsewhere");
        }
        assertThat(mine).hasContent(ELSEWHERE);
        assertThat(shelved()).singleElement().asString().contains("title Here");
    }

    @Test
    void aChangeThatCouldNotBeLoadedIsReplacedOnlyOnRequest() throws IOException {
        try (Driver app = openMine()) {
            Files.writeString(mine, "window 2\npop\npsuh 3");
            app.run(() -> app.shell().open(mine)).keys(KeyCode.SHORTCUT, KeyCode.S);
            assertThat(mine).content().contains("psuh");
            app.click("#changed-replace");
            assertThat(mine).content().contains("title Mine");
        }
    }

    @Test
    void aScenarioWhoseFileIsGoneCountsAsUnsaved() throws IOException {
        try (Driver app = openMine()) {
            Files.delete(mine);
            app.restart().scenario("push 5");
        }
        assertThat(shelved()).singleElement().asString().contains("title Mine");
    }

    @Test
    void aHandedOverFileWaitsForAnOpenEditorAndKeepsUnsavedWork() throws IOException {
        try (Driver app = Driver.open(home)) {
            retitle(app, "Unsaved");
            app.keys(KeyCode.SHORTCUT, KeyCode.E).run(() -> app.shell().receive(mine));
            assertThat(app.get(() -> app.scene().lookup("#script"))).isInstanceOf(TextArea.class);
            assertThat(script(app.click("#notice-offer"))).contains("title Mine");
        }
        assertThat(shelved()).singleElement().asString().contains("title Unsaved");
    }

    @Test
    void anUnwritableHomeIsSaidPlainlyAndTheWorkIsSavedOnceItCanBe() throws IOException {
        Files.createFile(home);
        try (Driver app = Driver.open(home)) {
            assertThat(app.settle().notice()).startsWith("Nothing is being saved");
            retitle(app, "Late");
            assertThat(titleBar(app)).endsWith("nothing is being saved");
            app.run(() -> app.shell().settings().language().set(Locale.GERMAN));
            assertThat(script(app)).as("after the screens are built anew").contains("title Late");
            app.run(() -> app.shell().settings().language().set(Locale.ENGLISH));
            Files.delete(home);
            assertThat(script(app.restart())).contains("title Late");
            assertThat(titleBar(app)).isEqualTo("Sliding Window Lab");
        }
    }

    @Test
    void settingsThatCannotBeReadAreSetAside() throws IOException {
        Files.writeString(Files.createDirectory(home).resolve("settings.properties"), "script.unused=push \\u12");
        try (Driver app = Driver.open(home)) {
            assertThat(app.notice()).contains("settings.properties.damaged");
        }
        assertThat(home.resolve("settings.properties.damaged")).content().contains("push");
    }
}
