package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.feature.classroom.LessonSet;
import swlab.feature.classroom.moodle.ImportedBank;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.Lessons;

@Tag("slow")
class RenderLessonTest {
    @TempDir
    Path folder;

    private Path lesson() throws IOException {
        return Files.writeString(
                folder.resolve("sums.md"),
                Lessons.page("pick 4 from 1..900", "predict result at the end")
                        + "## Break it\n```exercise\nbreak cost 3\nexample 1 2 3 pop\nquestion Q\n```\n");
    }

    @Test
    void aLessonOrItsFolderBecomesAQuestionBankAndSaysWhatItLacks() throws Exception {
        Path out = folder.resolve("bank.xml");
        for (Path source : List.of(lesson(), folder)) {
            Cli render = Cli.run("render", "" + source, "--variants", "3", "--out", "" + out);

            assertThat(render.out()).contains("3 questions from 1 exercise.", "“Break it”: Moodle cannot run");
            assertThat(ImportedBank.read(Files.readAllBytes(out))).hasSize(3);
        }
    }

    @Test
    void aLessonsSlidesHaveItsTextItsPictureAndAnOutlineButNoNotes() throws IOException {
        Path ring = folder.resolve("ring.png");
        ImageIO.write(new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB), "png", ring.toFile());
        Path file = Files.writeString(folder.resolve("talk.md"), """
                # Talk
                ## Ring
                Round it goes.

                <!-- secret -->

                ![a ring](ring.png)
                ## Sums
                They grow.
                ```scenario
                push 100 23
                ```
                """);
        Path out = folder.resolve("talk.pdf");

        Cli render = Cli.run("render", "" + file, "--out", "" + out);

        try (PDDocument pdf = Loader.loadPDF(Files.readAllBytes(out))) {
            assertThat(render.out()).startsWith(pdf.getNumberOfPages() + " pages.");
            assertThat(new PDFTextStripper().getText(pdf))
                    .containsSubsequence("Talk", "Round it goes.", "They grow.", "123")
                    .doesNotContain("secret");
            assertThat(pdf.getDocumentCatalog().getDocumentOutline().children())
                    .extracting(entry -> entry.getTitle())
                    .containsSubsequence("Ring", "Sums");
            assertThat(pdf.getPages())
                    .anyMatch(page ->
                            page.getResources().getXObjectNames().iterator().hasNext());
        }
        Files.writeString(ring, "not a picture");
        assertThat(Cli.run("render", "" + file, "--out", "" + out).err()).contains("ring.png", "cannot be read");
    }

    @Test
    void aBankOnStandardOutputIsOnlyXml() throws Exception {
        Cli render = Cli.run("render", "" + lesson(), "--variants", "1", "--format", "xml", "--out", "-");

        assertThat(ImportedBank.read(render.out().getBytes(StandardCharsets.UTF_8)))
                .hasSize(1);
        assertThat(render.err()).contains("Break it");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sums.md | a.gif   | --seed 1        | .pdf or .xml",
                "sums.md | a.xml   | --at 3          | --at has no effect",
                "sums.md | a.xml   | --variants 0    | from 1 to 500",
                "sums.md | sums.md | --format xml    | a lesson itself",
                "gone.md | a.xml   | --seed 1        | gone.md"
            })
    void whatCannotBeDoneIsRefused(String source, String out, String option, String complaint) throws IOException {
        String before = Files.readString(lesson());
        String[] parts = option.split(" ", 2);

        Cli render =
                Cli.run("render", "" + folder.resolve(source), "--out", "" + folder.resolve(out), parts[0], parts[1]);

        assertThat(render.status()).isEqualTo(2);
        assertThat(render.err()).contains(complaint);
        assertThat(folder.toFile().list()).containsExactly("sums.md");
        assertThat(folder.resolve("sums.md")).hasContent(before);
    }

    @Test
    void theBuiltInLessonsNeedNoFolder() {
        Lesson first = Course.bundled().lessons().get(0);

        assertThat(LessonSet.open(Path.of("course", first.id())).title()).isEqualTo(first.title());
        assertThat(Cli.run("render", "course/nothing", "--out", "" + folder.resolve("a.xml"))
                        .err())
                .contains(first.id());
    }
}
