package swlab.feature.classroom.moodle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.mistake.Mistake;
import swlab.feature.classroom.LessonSet;
import swlab.feature.classroom.moodle.ImportedBank.Choice;
import swlab.feature.classroom.moodle.ImportedBank.Field;
import swlab.feature.classroom.moodle.ImportedBank.Item;
import swlab.feature.export.ExportProgress;
import swlab.feature.export.Variants;
import swlab.feature.lesson.Course;
import swlab.feature.lesson.Lessons;
import swlab.feature.lesson.Page;

@Tag("slow")
class QuestionBankTest {
    @TempDir
    Path folder;

    private static List<Item> imported(LessonSet set, int variants) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new QuestionBank(set, Variants.of(1, variants)).write(bytes, ExportProgress.NONE);
        return ImportedBank.read(bytes.toByteArray());
    }

    private static List<Item> imported(String lesson, int variants) throws Exception {
        return imported(LessonSet.of(Lessons.read(lesson)), variants);
    }

    private static Item only(String scenario, String exercise) throws Exception {
        return imported(Lessons.page(scenario, exercise), 1).get(0);
    }

    @Test
    void everyVariantIsDifferentAndMarkedByItsOwnValues() throws Exception {
        String lesson = Lessons.page(
                        "algorithms running\nwindow 2\npick 3 from 1..900\nshow after the second push",
                        "predict result at the end")
                .replace(
                        "question Q",
                        "question {{value at the first push}} {{value at the second push}} {{value at the third push}}");

        List<Item> items = imported(lesson, 6);

        assertThat(items).hasSize(6).extracting(Item::text).doesNotHaveDuplicates();
        for (Item item : items) {
            int[] values = Stream.of(ImportedBank.plain(item.text())
                            .replace("Type one number.", "")
                            .split(" "))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            assertThat(item.category()).containsExactly("top", "T", "01 P");
            assertThat(item.field().mark("" + (values[1] + values[2])).fraction())
                    .isOne();
            Choice neverPops = item.field().mark("" + IntStream.of(values).sum());
            assertThat(neverPops.fraction()).isZero();
            assertThat(neverPops.feedback()).isEqualTo(Mistake.NEVER_POPS.belief());
            BufferedImage picture = ImageIO.read(new ByteArrayInputStream(item.file("picture.png")));
            assertThat(IntStream.of(picture.getRGB(0, 0, 720, 100, null, 0, 720))
                            .distinct())
                    .hasSizeGreaterThan(5);
        }
    }

    @Test
    void aSmallPoolGivesOnlyAsManyVariantsAsThereAre() throws Exception {
        assertThat(imported(Lessons.page("pick 1 from 1 2", "predict result at the end"), 10))
                .hasSize(2);
    }

    @Test
    void aListMayBeWrittenInTheUsualWaysAndAMistakenOneGetsItsReply() throws Exception {
        Field field = only(Lessons.TRACE + "show before the first flip", "predict cum_aggs after the first flip")
                .field();

        assertThat(List.of("4 7 9", "4, 7, 9", "4,7,9", " [4, 7, 9] "))
                .allMatch(text -> field.mark(text).fraction() == 1);
        assertThat(List.of("479", "4 7", "4 7 9 10", "9 7 4"))
                .allMatch(text -> field.mark(text).fraction() == 0);
        assertThat(field.mark("1, 3, 6").feedback()).isEqualTo(Mistake.PREFIX.belief());
        assertThat(field.mark("9 7 4").feedback()).contains("reverse");
    }

    @Test
    void aLongDecimalMayBeRoundedButDriftIsNotTakenForTheTrueResult() throws Exception {
        Field mean = only("aggregation mean\npush 1 5 8", "predict result at the end")
                .field();
        Field drift = only("algorithms running\nwindow 3\npush 0.1 0.3 0.9 0 0 0", "predict result at the end")
                .field();
        double left = 0.1 + 0.3 + 0.9 - 0.1 - 0.3 - 0.9;

        assertThat(List.of("4.67", "4.667", "4.666666666666667"))
                .allMatch(text -> mean.mark(text).fraction() == 1);
        assertThat(mean.mark("4.7").fraction()).isZero();
        assertThat(Double.parseDouble(drift.right().get(0))).isEqualTo(left);
        assertThat(drift.mark("0").fraction()).isZero();
        assertThat(drift.mark("0").feedback()).isEqualTo(Mistake.EXACT.belief());
    }

    @Test
    void valuesToClickBecomeBoxes() throws Exception {
        Item item = only(
                "algorithms deque\naggregation max\npush 9 3 5 4 3 7\nshow after push 4",
                "predict dropped at the last push");

        assertThat(item.field().right()).containsExactly("5", "4", "3 (number 2 of the 2 equal values, from the left)");
        assertThat(item.field().mark("9").fraction()).isEqualTo(-1);
        assertThat(item.field().mark("None of them").fraction()).isEqualTo(-1);
        assertThat(item.part("partiallycorrectfeedback")).startsWith("You probably");
    }

    @Test
    void aPlayHasABlankForEachOperationThatGivesNothingAway() throws Exception {
        Item item = only("algorithms deque\naggregation max\nwindow 3\npush 9 2 1 5\nshow after push 1", "play");

        assertThat(item.fields())
                .extracting(Field::right)
                .containsExactly(
                        List.of("Remove the entry at the front"),
                        List.of("Drop the entry at the back (2 times). Then: Add the new value at the back"));
        assertThat(item.fields().stream()
                        .map(field -> field.choices().stream().map(Choice::text).toList())
                        .distinct())
                .hasSize(1);
        assertThat(item.fields().get(0).mark("Leave the deque as it is").feedback())
                .isEqualTo(Mistake.NO_EXPIRY.belief());
        assertThat(item.fields()
                        .get(1)
                        .mark("Drop the entry at the back (1 time). Then: Add the new value at the back")
                        .feedback())
                .isEqualTo(Mistake.DROPS_ONE.belief());
    }

    @Test
    void aLessonsTextStaysTextAlsoInsideABlank() throws Exception {
        String odd = "<b>&amp;]]>{1:MULTICHOICE:=a~b}@@PLUGINFILE@@";
        String lesson = Lessons.page(
                        "aggregation concat\npush \"x=a}\" \"#*\" \"<i>&lt\"\npop\nshow before the first pop",
                        "play with cells\nhint `" + odd + "`")
                .replace("# T\n## P\n", "# A/B <3\n## top\n`" + odd + "`\u0001\n\n<!-- for the lecturer -->\n");

        Item item = imported(lesson, 1).get(0);

        assertThat(item.category()).containsExactly("top", "A/B ‹3", "01 top");
        assertThat(ImportedBank.plain(item.text())).contains(odd, "x=a}");
        assertThat(item.text()).containsOnlyOnce("@@PLUGINFILE@@").doesNotContain("<b>", "<i>");
        assertThat(item.part("hint")).isEqualTo(odd);
        assertThat(item.fields()).hasSize(4);
        assertThat(item.fields().get(3).mark("x=a}#*<i>&lt").fraction()).isOne();
        assertThat(item.fields().get(3).mark("x=a}#anything<i>&lt").fraction()).isZero();
    }

    @Test
    void aHiddenResultIsNotInThePicturesDescription() throws Exception {
        Item item = only("push 100 23\nshow end\nview hide-result", "predict result");

        assertThat(item.text()).contains("100, 23").doesNotContain("123");
    }

    @Test
    void aLessonsOwnPictureIsAttached() throws Exception {
        ImageIO.write(
                new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("my ring.png").toFile());
        Path file = Files.writeString(
                folder.resolve("a.md"),
                "# T\n## P\n![a ring](my%20ring.png)\n\n```exercise\nchoose\nright <yes>\nwrong No | Why & how?\nquestion Q\nbecause So.\n```\n");

        Item item = imported(LessonSet.open(file), 1).get(0);

        assertThat(item.text()).contains("@@PLUGINFILE@@/figure1.png\" alt=\"a ring\"");
        assertThat(item.file("figure1.png")).isEqualTo(Files.readAllBytes(folder.resolve("my ring.png")));
        assertThat(item.field().right()).containsExactly("<yes>");
        assertThat(item.field().mark("No").feedback()).isEqualTo("Why & how?");
        assertThat(item.part("generalfeedback")).isEqualTo("So.");
    }

    @Test
    void whatMoodleCannotAskIsListedWithTheReason() {
        String unfit = Lessons.page("aggregation concat\npush a~b c\npop\nshow before the first pop", "play with cells")
                + "## Long\n```scenario\naggregation concat\npush" + " abcdefghij".repeat(30)
                + "\n```\n```exercise\npredict result at the end\nquestion Q\n```\n"
                + "## Code\n```exercise\nwrite window-max\nquestion Q\n```\n";
        LessonSet set =
                LessonSet.of(Lessons.read(unfit + "## Fit\n```exercise\npredict size at the end\nquestion Q\n```\n"));

        assertThat(new QuestionBank(set, Variants.of(1, 1)).leftOut())
                .zipSatisfy(
                        List.of("“P”: A cell holds a tilde", "“Long”: Its answer", "“Code”: Moodle cannot run"),
                        (line, part) -> assertThat(line).contains(part));
        assertThatThrownBy(() -> imported(unfit, 1))
                .hasMessageContaining("no exercise here")
                .hasMessageContaining("tilde");
    }

    @Test
    void everyExerciseOfTheCourseIsInTheBankOrListed() throws Exception {
        Course course = Course.bundled();
        LessonSet set = LessonSet.of(course);
        List<Page> exercises = course.lessons().stream()
                .flatMap(lesson -> lesson.exercises().stream())
                .toList();

        long categories =
                imported(set, 1).stream().map(Item::category).distinct().count();
        List<String> leftOut = new QuestionBank(set, Variants.of(1, 1)).leftOut();

        assertThat(categories + leftOut.size()).isEqualTo(exercises.size());
        assertThat(leftOut).allMatch(line -> line.contains("cannot run the student's"));
    }
}
