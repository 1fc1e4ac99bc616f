package swlab.shell.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Palette;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.classroom.LessonSet;
import swlab.feature.classroom.SlidesPdf;
import swlab.feature.classroom.moodle.QuestionBank;
import swlab.feature.export.Export;
import swlab.feature.export.ExportProgress;
import swlab.feature.export.ExportSettings;
import swlab.feature.export.Format;
import swlab.feature.export.OperationRange;
import swlab.feature.export.Size;
import swlab.feature.export.Variants;

@Command(
        name = "render",
        description =
                "Export a scenario as a picture, slides, an animation, a web page, a table or a worksheet; or a lesson or a course as slides or a question bank for Moodle.",
        sortOptions = false,
        footer = {
            "",
            "Example:",
            "  swlab render lessons/examples/article.swl --at 5 --out flip.png",
            "  swlab render lessons/examples/article.swl --from 5 --to 5 --by line \\",
            "      --out flip.pdf",
            "  swlab render course/04-the-flip --out moodle.xml"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RenderCommand implements Callable<Integer> {
    private static final Messages TEXT = Messages.of(RenderCommand.class);

    enum By {
        OPERATION,
        LINE
    }

    @Spec
    private CommandSpec spec;

    @ParentCommand
    private Swlab swlab;

    @Parameters(
            paramLabel = "FILE",
            description =
                    "A scenario, or - for standard input; a lesson, a folder of them, or course or lecture for the built-in ones.")
    private Path file;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "OUT",
            description = {
                "The file to write, or - for standard output.",
                "One picture: .png, .svg",
                "Every step: .pdf, .gif, .html",
                "The operations table: .csv, .md, .tex",
                "Of lessons: .pdf (slides), .xml (Moodle)"
            })
    private Path out;

    @Option(names = "--format", paramLabel = "EXT", description = "One of these endings, if OUT does not tell.")
    private @Nullable String ending;

    @Option(names = "--frames", description = "Write every step as a numbered .png or .svg.")
    private boolean frames;

    @Option(names = "--worksheet", description = "Write the table with blanks, and its answer key, as .pdf or .tex.")
    private boolean worksheet;

    @Option(
            names = "--variants",
            paramLabel = "N",
            description =
                    "So many worksheets with shuffled values, or Moodle questions for each exercise with pick (default: 20).")
    private @Nullable Integer variants;

    @Option(names = "--seed", paramLabel = "S", description = "The seed of the first variant (default: 1).")
    private @Nullable Integer seed;

    @Option(
            names = "--at",
            paramLabel = "N",
            description = "Draw the state after operation N; 0 is the start (default: the last).")
    private @Nullable Integer at;

    @Option(names = "--step", paramLabel = "K", description = "Go K lines on from --at, into the next operation.")
    private @Nullable Integer step;

    @Option(names = "--from", paramLabel = "N", description = "The first operation to show (default: 1).")
    private @Nullable Integer from;

    @Option(names = "--to", paramLabel = "N", description = "The last operation to show (default: the last).")
    private @Nullable Integer to;

    @Option(names = "--by", paramLabel = "operation|line", description = "What one step is (default: operation).")
    private @Nullable By by;

    @Option(
            names = "--lane",
            paramLabel = "ID",
            description = "The algorithm that captions speak of (default: the first).")
    private @Nullable String lane;

    @Option(names = "--speed", paramLabel = "X", description = "Of .gif and .html, from 0.25 to 4 (default: 1).")
    private double speed = 1;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: 1280x720).")
    private String size = Size.DEFAULT.text();

    @Option(names = "--theme", paramLabel = "light|dark|contrast", description = "Default: light.")
    private Palette theme = Palette.LIGHT;

    @Option(
            names = "--stage",
            paramLabel = "WHAT",
            description =
                    "What to draw under the stream: lanes, drift, error, bits, cost or coins (default: what the scenario says).")
    private @Nullable String stage;

    @Option(names = "--values", description = "Label aggregates with their values, not their expressions.")
    private boolean values;

    @Option(names = "--bars", description = "Draw stacks as bars under the stream.")
    private boolean bars;

    @Option(names = "--upright", description = "Draw stacks upright where that is legible (the default).")
    private boolean upright;

    @Option(names = "--large", description = "Draw digits for the back row of a hall.")
    private boolean large;

    @Option(names = "--coins", description = "Count the combines, and draw the coins that pay for them.")
    private boolean coins;

    @Option(names = "--no-coins", description = "Leave out coins and counters (the default).")
    private boolean noCoins;

    @Option(names = "--replace", description = "Also replace an answer key or numbered frames that exist beside OUT.")
    private boolean replace;

    @Override
    public Integer call() throws IOException {
        if (LessonSet.isNamedBy(file)) {
            renderLessons();
            return Swlab.OK;
        }
        Format format = format();
        checkOptions(format.content());
        Scenario scenario = swlab.console().scenario(file);
        Playback playback = Playback.open(scenario);
        Export export;
        try {
            export = new Export(
                    playback,
                    format,
                    settings(playback),
                    variants == null && seed == null ? Variants.NONE : variants(1));
        } catch (BadInput e) {
            throw e.at(isStandard(file) ? "<stdin>" : file.toString(), 0);
        }
        if (isStandard(out)) {
            export.write(swlab.console().bytes(), ExportProgress.NONE);
            return Swlab.OK;
        }
        if (!isStandard(file) && Files.exists(out) && Files.isSameFile(file, out)) {
            throw new BadInput(out.toString(), 0, TEXT.get("render.sameFile"));
        }
        List<Path> unnamed = export.unnamedFilesInTheWay(out);
        if (!replace && !unnamed.isEmpty()) {
            throw new BadInput(unnamed.get(0).toString(), 0, TEXT.get("render.inTheWay"));
        }
        export.write(out, swlab.console().progress());
        if (!format.content().isOneFile()) {
            export.files(out).forEach(swlab.console().out()::println);
        }
        return Swlab.OK;
    }

    private void renderLessons() throws IOException {
        boolean slides = endedName().endsWith(".pdf");
        require(slides || endedName().endsWith(".xml"), "render.lessonFormat");
        LessonRendering.checkOptions(spec.commandLine().getParseResult().matchedOptions(), slides);
        LessonSet lessons = LessonSet.open(file);
        new LessonRendering(swlab.console(), lessons, out)
                .render(
                        slides
                                ? new SlidesPdf(lessons, Size.parse(size), theme)
                                : new QuestionBank(lessons, variants(QuestionBank.USUAL_VARIANTS)));
    }

    private Variants variants(int usualCount) {
        return Variants.of(requireNonNullElse(seed, 1), requireNonNullElse(variants, usualCount));
    }

    /** A name whose ending is the format. */
    private String endedName() {
        return (ending == null ? out.toString() : "." + ending).toLowerCase(Locale.ROOT);
    }

    private Format format() {
        String name = endedName();
        List<Format> candidates = Stream.of(Format.values())
                .filter(format -> frames == (format.content() == Format.Content.FRAMES))
                .filter(format -> worksheet == (format.content() == Format.Content.WORKSHEET))
                .toList();
        if (candidates.isEmpty()) {
            throw new BadInput(TEXT.get("render.either"));
        }
        String endings =
                candidates.stream().map(format -> "." + format.extension()).collect(Collectors.joining(", "));
        return candidates.stream()
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst()
                .orElseThrow(() -> new BadInput(TEXT.get(
                        "render.badFormat",
                        BadInput.quote(ending == null ? String.valueOf(out.getFileName()) : ending),
                        endings)));
    }

    /** An option that picks steps and would be ignored is a mistake: the file would not hold what was asked for. */
    private void checkOptions(Format.Content content) {
        require(content == Format.Content.PICTURE || (at == null && step == null), "render.notOnePicture");
        require(content != Format.Content.PICTURE || (from == null && to == null && by == null), "render.onePicture");
        require(content.hasPictures() || by != By.LINE, "render.noLines");
        require(content.isOneFile() || !isStandard(out), "render.severalFiles");
        require(worksheet || (variants == null && seed == null), "render.noVariants");
        require(step == null || (at != null && step >= 0), "render.badStep");
        require(speed >= 0.25 && speed <= 4, "render.badSpeed");
    }

    private ExportSettings settings(Playback playback) {
        int count = playback.operations().count();
        Position position = Position.after(requireNonNullElse(at, count));
        if (position.done() < 0 || position.done() > count) {
            throw new BadInput(TEXT.get("render.badAt", position.done(), count));
        }
        for (int line = 0; step != null && line < step && !position.equals(playback.end()); line++) {
            position = playback.next(position);
        }
        ViewOptions view = ViewOptions.DEFAULT
                .withExpressions(!values)
                .withUpright(upright || !bars)
                .withLarge(large)
                .withStage(stage == null ? null : StageContent.parse(stage))
                .withCost(coins && !noCoins);
        OperationRange span =
                new OperationRange(requireNonNullElse(from, 1), requireNonNullElse(to, count), by == By.LINE);
        return new ExportSettings(theme, view, Size.parse(size), position, span, laneIndex(playback.scenario()), speed);
    }

    private int laneIndex(Scenario scenario) {
        int index = lane == null ? 0 : scenario.algorithms().indexOf(lane.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInput(TEXT.get("render.badLane", String.join(", ", scenario.algorithms())));
        }
        return index;
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new BadInput(TEXT.get(complaint));
        }
    }

    private static boolean isStandard(Path path) {
        return path.toString().equals("-");
    }
}
