package swlab.shell.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.picture.Palette;
import swlab.engine.playback.Position;
import swlab.shell.ui.Driver;
import swlab.shell.ui.player.Player;

@Tag("window")
class ExportMenuTest {
    private static final String ARTICLE = "title The 1..10 trace\nwindow 4\npush 1..10\npop x4";

    @TempDir
    Path home;

    @TempDir
    Path folder;

    @Test
    void aLecturerTakesJustTheFlipAsSlidesAndAPicture() throws IOException {
        try (Driver app = Driver.open(home, 1024, 768).scenario(ARTICLE)) {
            Player player = app.workspace().player();
            app.run(() -> player.seek(new Position(4, 3)));
            int pages = 1 + app.get(() -> player.playback().get().steps(5));

            app.choose("#export", "Slides (PDF)…").click("#export-current");
            choose(app, "By line");
            assertThat(app.text("#export-status")).isEqualTo(pages + " steps");
            save(app, "flip.pdf");

            try (PDDocument pdf = Loader.loadPDF(Files.readAllBytes(folder.resolve("flip.pdf")))) {
                assertThat(pdf.getNumberOfPages()).isEqualTo(pages);
            }
            assertThat(app.notice()).contains("Saved", "flip.pdf");

            app.choose("#export", "Picture…");
            choose(app, "SVG");
            choose(app, "Dark");
            save(app, "flip.svg");
            assertThat(folder.resolve("flip.svg"))
                    .content(StandardCharsets.UTF_8)
                    .contains(app.get(() -> player.frame().get().caption(0, true)), Palette.hex(Palette.DARK.paper()));

            app.choose("#export", "Copy picture");
            Image copied = app.get(() -> Clipboard.getSystemClipboard().getImage());
            assertThat(copied.getWidth()).isEqualTo(1920);
        }
    }

    @Test
    void tooLongARunIsRefusedInPlaceAndALongOneCanBeCancelled() {
        try (Driver app = Driver.open(home).scenario("window 4\npush 1..500")) {
            app.choose("#export", "Animation (GIF)…");
            choose(app, "By operation");
            assertThat(app.text("#export-status")).contains("at most 300 steps");
            assertThat(app.get(() -> app.lookup("#export-save").query().isDisabled()))
                    .isTrue();

            app.run(() -> app.lookup("#export-to").queryTextInputControl().setText("x"));
            assertThat(app.text("#export-status")).contains("whole numbers");
            app.run(() -> app.lookup("#export-to").queryTextInputControl().setText("299"));
            assertThat(app.text("#export-status")).isEqualTo("300 steps");

            for (String stop : List.of("#cancel", "#sheet-close")) {
                app.willChoose(folder.resolve("long.gif"));
                app.clickOn("#export-save");
                app.until(() -> app.from(app.lookup("#sheet").<Node>query())
                                .lookup(".progress-bar")
                                .<ProgressBar>query()
                                .getProgress()
                        > 0);
                app.run(() -> app.from(app.lookup("#sheet").<Node>query())
                        .lookup(stop)
                        .queryButton()
                        .fire());
                assertThat(folder).as(stop).isEmptyDirectory();
            }
        }
    }

    @Test
    void anAnswerKeyIsNotReplacedUnaskedAndAFailureKeepsTheDialog() throws IOException {
        Path key = Files.writeString(folder.resolve("sheet-key.pdf"), "mine");
        try (Driver app = Driver.open(home).scenario(ARTICLE)) {
            app.choose("#export", "Worksheet…");
            save(app, "nowhere/sheet.pdf");
            assertThat(app.text("#export-status")).contains("folder");

            save(app, "sheet.pdf").click("#export-keep");
            assertThat(key).hasContent("mine");
            assertThat(folder.resolve("sheet.pdf")).doesNotExist();

            save(app, "sheet.pdf").click("#export-replace");
            assertThat(key).content(StandardCharsets.ISO_8859_1).startsWith("%PDF");
            assertThat(app.notice()).contains("sheet.pdf and sheet-key.pdf");
        }
    }

    private Driver save(Driver app, String name) {
        app.willChoose(folder.resolve(name));
        return app.click("#export-save");
    }

    /** The playground behind the dialog has controls of the same names. */
    private static void choose(Driver app, String option) {
        app.clickOn(app.get(() ->
                app.from(app.lookup("#sheet").<Node>query()).lookup(option).<Node>query()));
        app.settle();
    }
}
