package swlab.feature.lesson;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.TextFile;
import swlab.feature.lesson.exercise.BlockLine;
import swlab.feature.lesson.exercise.Exercise;

/** Reads a lesson's form: {@code #} is its title and each {@code ##} a page. Nothing is run here. */
public final class LessonReader {
    public static final int VERSION = 1;
    public static final int MAX_MEGABYTES = 1;
    private static final Messages TEXT = Messages.of(LessonReader.class);
    private static final Pattern FRONT_MATTER = Pattern.compile("\\A\\s*---\\h*\\n(?:.*\\n){0,30}?---\\h*\\n");
    private static final Pattern FORMAT = Pattern.compile("(?im)^\\h*swlab\\h*:\\h*(.*?)\\h*$");
    private static final int DEEPEST = 10;

    /** Without HTML blocks, a line that starts with a tag is a paragraph like any other. */
    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(Set.of(
                    Heading.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ListBlock.class,
                    BlockQuote.class,
                    ThematicBreak.class))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .build();

    private final Path file;
    private final Consumer<Path> onPicture;
    private final List<String> lines;
    private final List<Page> pages = new ArrayList<>();
    private final List<Block> prose = new ArrayList<>();
    private final List<BlockLine> ownCode = new ArrayList<>();
    private final List<StyledText> strayPictures = new ArrayList<>();
    private String title = "";
    private String summary = "";
    private String pageTitle = "";
    private int pageLine = 1;
    private boolean pageHasScenario;
    private @Nullable Setup setup;
    private @Nullable Setup lastSetup;
    private @Nullable Exercise exercise;

    private LessonReader(Path file, String text, Consumer<Path> onPicture) {
        this.file = file;
        this.onPicture = onPicture;
        this.lines = text.lines().toList();
    }

    public static Lesson read(Path file) {
        return read(TextFile.read(file, MAX_MEGABYTES), file);
    }

    public static Lesson read(String text, Path file) {
        return read(text, file, picture -> {});
    }

    /** The listener hears of each picture file that the lesson names, even one that it is refused for. */
    static Lesson read(String text, Path file, Consumer<Path> onPicture) {
        try {
            String body = withoutFrontMatter(
                    TextFile.normalize(text).replace('\u00A0', ' ').replace("\u200B", ""));
            List<SpeakerNote> notes = new ArrayList<>();
            body = SpeakerNote.extract(body, notes);
            return new LessonReader(file, body, onPicture).lesson(PARSER.parse(body), notes);
        } catch (BadInput e) {
            throw e.at(file.toString(), 0);
        } catch (StackOverflowError nestedWithoutEnd) {
            throw new BadInput(file.toString(), 0, TEXT.get("tooDeep"));
        }
    }

    /** Checks the version, and leaves blank lines so that line numbers hold. */
    private static String withoutFrontMatter(String text) {
        Matcher front = FRONT_MATTER.matcher(text);
        if (!front.find()) {
            return text;
        }
        Matcher format = FORMAT.matcher(front.group());
        if (format.find() && !format.group(1).replace("\"", "").equals("" + VERSION)) {
            long line = text.substring(0, format.end()).lines().count();
            throw new BadInput("", line, TEXT.get("newer", BadInput.quote(format.group(1)), VERSION));
        }
        return front.group().replaceAll("[^\\n]", "") + text.substring(front.end());
    }

    private Lesson lesson(Node document, List<SpeakerNote> notes) {
        for (Node node = document.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Heading heading && heading.getLevel() <= 2) {
                heading(heading);
            } else if (title.isEmpty()) {
                throw new BadInput("", line(node), TEXT.get("noTitle"));
            } else if (pageTitle.isEmpty() && summary.isEmpty() && prose.isEmpty() && isSummary(node)) {
                summary = plainText(node);
            } else {
                block(node, "", 0);
            }
        }
        endPage();
        if (pages.isEmpty()) {
            throw new BadInput("", 1, TEXT.get(title.isEmpty() ? "noTitle" : "noPages"));
        }
        return new Lesson(file, title, summary, List.copyOf(pages), List.copyOf(strayPictures), List.copyOf(notes));
    }

    /** One plain paragraph alone under the title. Anything more makes a first page. */
    private static boolean isSummary(Node node) {
        return node instanceof Paragraph
                && node.getNext() instanceof Heading
                && Inline.read(node, line(node), Set.of()).stream()
                        .noneMatch(span -> span.isLink() || span.kind() == StyledText.Kind.CLAIM);
    }

    private void heading(Heading heading) {
        String text = plainText(heading).strip();
        if (text.isEmpty() || (title.isEmpty() && heading.getLevel() == 2)) {
            throw new BadInput("", line(heading), TEXT.get(text.isEmpty() ? "emptyHeading" : "noTitle"));
        }
        if (title.isEmpty()) {
            title = text;
        } else {
            endPage();
            if (pages.stream().anyMatch(page -> page.title().equals(text))) {
                throw new BadInput("", line(heading), TEXT.get("sameTitle", BadInput.quote(text)));
            }
            pageTitle = text;
        }
        pageLine = line(heading);
    }

    private String plainText(Node node) {
        List<StyledText> spans = Inline.read(node, line(node), Set.of());
        spans.stream().filter(span -> span.kind() == StyledText.Kind.PICTURE).forEach(strayPictures::add);
        return StyledText.plain(spans);
    }

    /** Gives each block of the page's own code to the scenario or the exercise that it is for. */
    private void placeOwnCode() {
        for (BlockLine code : ownCode) {
            boolean runs = code.keyword().endsWith("run");
            if (runs && code.keyword().startsWith("java") && setup != null && setup.runsProgram()) {
                setup = setup.withCode(code);
                lastSetup = setup;
            } else if (!runs && exercise != null && exercise.isCode()) {
                exercise = exercise.withCode(code);
            } else {
                throw code.complaint(TEXT.get(runs ? "code.strayRun" : "code.stray", code.keyword()));
            }
        }
        ownCode.clear();
    }

    private void endPage() {
        placeOwnCode();
        if (!pageTitle.isEmpty() || !prose.isEmpty() || pageHasScenario || exercise != null) {
            pages.add(new Page(pageTitle.isEmpty() ? title : pageTitle, pageLine, List.copyOf(prose), setup, exercise));
        }
        prose.clear();
        exercise = null;
        pageHasScenario = false;
    }

    private void block(Node node, String marker, int depth) {
        int line = line(node);
        if (depth > DEEPEST) {
            throw new BadInput("", line, TEXT.get("tooDeep"));
        }
        if (node instanceof FencedCodeBlock fence) {
            fence(fence, line);
        } else if (node instanceof IndentedCodeBlock code) {
            prose.add(new Block.Code(code.getLiteral().stripTrailing()));
        } else if (node instanceof Heading) {
            prose.add(new Block.Paragraph(Inline.read(node, line, Set.of(StyledText.Style.BOLD)), marker, depth));
        } else if (node instanceof Paragraph) {
            prose.add(paragraph(node, marker, depth));
        } else if (node instanceof ListBlock) {
            int number = node instanceof OrderedList ordered ? ordered.getMarkerStartNumber() : 0;
            for (Node item = node.getFirstChild(); item != null; item = item.getNext()) {
                children(item, node instanceof OrderedList ? number++ + "." : "•", depth + 1);
            }
        } else {
            children(node, "", depth + 1);
        }
    }

    private void children(Node parent, String marker, int depth) {
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            block(child, child.getPrevious() == null ? marker : "", depth);
        }
    }

    private Block paragraph(Node node, String marker, int depth) {
        int line = line(node);
        if (node.getFirstChild() instanceof Image image && image.getNext() == null) {
            return new Block.Figure(
                    Figures.find(file, image.getDestination(), line, onPicture),
                    StyledText.plain(Inline.read(image, line, Set.of())));
        }
        List<String> source =
                lines.subList(line - 1, line - 1 + node.getSourceSpans().size());
        if (source.size() > 1 && source.stream().allMatch(row -> row.strip().startsWith("|"))) {
            return new Block.Table(IntStream.range(0, source.size())
                    .filter(row -> !source.get(row).matches("[\\s|:-]*"))
                    .mapToObj(row -> Stream.of(
                                    source.get(row).strip().substring(1).split("(?<!\\\\)\\|"))
                            .map(cell -> Inline.read(cell.strip(), line + row))
                            .toList())
                    .toList());
        }
        return new Block.Paragraph(Inline.read(node, line, Set.of()), marker, depth);
    }

    private void fence(FencedCodeBlock fence, int line) {
        String kind = requireNonNullElse(fence.getInfo(), "")
                .strip()
                .replaceAll("\\s+", " ")
                .toLowerCase(Locale.ROOT);
        // A block that is left open swallows the start of the next one.
        boolean swallows = fence.getLiteral().lines().anyMatch(row -> row.startsWith("```"));
        if (fence.getClosingFenceLength() == null
                || (swallows && (kind.equals("scenario") || kind.equals("exercise")))) {
            throw new BadInput("", line, TEXT.get("openFence"));
        }
        if ((kind.equals("scenario") && pageHasScenario)
                || (kind.equals("exercise") && exercise != null)
                || ownCode.stream().anyMatch(code -> code.keyword().equals(kind))) {
            throw new BadInput("", line, TEXT.get("secondBlock", kind));
        }
        if (kind.equals("scenario")) {
            setup = Setup.read(fence.getLiteral(), line + 1, lastSetup);
            lastSetup = setup == null ? lastSetup : setup;
            pageHasScenario = true;
        } else if (kind.equals("exercise")) {
            exercise = Exercise.read(fence.getLiteral(), line + 1);
        } else if (kind.matches("(java|python) (model|start|run)")) {
            ownCode.add(new BlockLine(kind, fence.getLiteral(), line));
        } else if (kind.matches("(java|py\\w*)[ -](mod|sol|sta|bug|ske)[a-z]*")) {
            // Shown as code, a misspelt model would print the solution.
            throw new BadInput("", line, TEXT.get("code.nearFence", BadInput.quote(kind)));
        } else if (kind.matches("(s[czs]{1,2}en+[ae]r|ex[ce]+r[cs]|scen|exer).*")) {
            // Shown as code, a misspelt exercise would print its own answers.
            throw new BadInput("", line, TEXT.get("nearFence", BadInput.quote(kind)));
        } else {
            prose.add(new Block.Code(fence.getLiteral().stripTrailing()));
        }
    }

    private static int line(Node node) {
        return node.getSourceSpans().isEmpty()
                ? 1
                : node.getSourceSpans().get(0).getLineIndex() + 1;
    }
}
