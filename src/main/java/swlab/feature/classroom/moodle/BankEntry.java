package swlab.feature.classroom.moodle;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import swlab.engine.lane.Listing;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.text.Messages;
import swlab.feature.export.Png;
import swlab.feature.files.TextFile;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Setup;
import swlab.feature.lesson.exercise.Exercise;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.ProgramRun;

/**
 * One variant of an exercise, ready to be written. Its pictures are painted or read only then.
 *
 * @param text in HTML, like the hints and the explanation
 * @param files the pictures of the text, by name
 */
record BankEntry(
        String text,
        Map<String, Supplier<byte[]>> files,
        MoodleQuestion question,
        List<String> hints,
        String explanation) {
    private static final Messages TEXT = Messages.of(BankEntry.class);
    private static final String PICTURE = "picture.png";

    /** About the width of a question in Moodle's usual theme. */
    private static final double WIDTH = 720;

    static BankEntry of(OpenPage open) throws MoodleQuestion.Unfit {
        Exercise exercise = requireNonNull(open.page().exercise());
        String task = exercise.task().keyword();
        MoodleQuestion question = switch (task) {
            case "predict", "choose" -> AnswerKeys.of(open.newAttempt().question(), task.equals("choose"));
            case "play" -> PlayCloze.of(requireNonNull(open.run()).playback(), open.newAttempt());
            default -> throw new MoodleQuestion.Unfit(exercise.isCode() ? "unfit.code" : "unfit.input");
        };
        Map<String, Supplier<byte[]>> files = new LinkedHashMap<>();
        String prose = MoodleHtml.prose(open.prose(), file -> {
            String name = "figure" + (files.size() + 1) + file.toString().replaceFirst("(?s).*\\.", ".");
            files.put(name, () -> bytesOf(file));
            return name;
        });
        // The lesson's own words for a play speak of the app's buttons.
        String asked =
                task.equals("play") ? MoodleHtml.paragraph(TEXT.get("play")) : MoodleHtml.paragraph(open.question());
        return new BankEntry(
                prose + picture(open, files) + asked + question.task(),
                files,
                question,
                open.hints().stream().map(MoodleHtml::paragraph).toList(),
                MoodleHtml.paragraph(open.because()));
    }

    /** What a student would notice if two variants differed in it. */
    List<Object> substance() {
        return List.of(text, question.answers());
    }

    /** The picture as the app shows it while the question is open. */
    private static String picture(OpenPage open, Map<String, Supplier<byte[]>> files) {
        Setup setup = open.page().setup();
        PageRun run = open.run();
        ProgramRun program = open.program();
        PlayableFrame frame = run != null
                ? run.playback().frame(run.now())
                : program != null ? program.run().frame(program.now()) : null;
        if (setup == null || frame == null) {
            return "";
        }
        ViewOptions options = setup.options(ViewOptions.DEFAULT, false);
        double height = run == null
                ? 480
                : 300 + 160 * Math.min(3, run.playback().runs().size());
        files.put(PICTURE, () -> {
            Sketch sketch = new Sketch(WIDTH, height);
            frame.draw(sketch, sketch.area(), options);
            return Png.compact(sketch.finish(), Palette.LIGHT);
        });
        String description = options.hideResult() && run != null
                ? TEXT.get("picture.hidden", run.query("window").text())
                : frame.describe();
        String listing = program != null && setup.showsCode()
                ? MoodleHtml.listing(frame.listing(0, Listing.JAVA).lines(), frame.litLines(0, Listing.JAVA, true))
                : "";
        return MoodleHtml.image(PICTURE, description) + listing;
    }

    private static byte[] bytesOf(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw TextFile.unreadable(file.toString(), e);
        }
    }
}
