package swlab.feature.export;

import java.awt.image.BufferedImage;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import swlab.engine.picture.Picture;
import swlab.engine.playback.Playable;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.AtomicFile;
import swlab.feature.files.CsvFile;

/**
 * The export of one run in one format. Its size is checked when it is made, and its files appear whole or not at all.
 * It is cancelled through its {@link ExportProgress}.
 */
public final class Export {
    private static final Messages TEXT = Messages.of(Export.class);

    private final Playable<?> playback;
    private final Format format;
    private final ExportSettings settings;
    private final List<Position> positions;
    private final Variants variants;

    /** Throws {@link BadInput} if the span is not in the run, or is too long for the format. */
    public Export(Playable<?> playback, Format format, ExportSettings settings) {
        this(playback, format, settings, Variants.NONE);
    }

    /** Only a worksheet has variants. */
    public Export(Playable<?> playback, Format format, ExportSettings settings, Variants variants) {
        this.variants = variants;
        this.playback = playback;
        this.format = format;
        this.settings = settings;
        OperationRange span = settings.span();
        int operations = playback.end().done();
        boolean whole = span.first() == 1 && span.last() == operations;
        if (!whole && (span.first() < 1 || span.first() > span.last() || span.last() > operations)) {
            throw new BadInput(TEXT.get("badSpan", span.first(), span.last(), operations));
        }
        this.positions =
                format.content().hasSteps() ? span.positions(playback, format.limit()) : List.of(settings.at());
        if (count() > format.limit()) {
            String key = !format.content().hasSteps() ? "tooManyRows" : span.byLine() ? "tooManyLines" : "tooManySteps";
            throw new BadInput(TEXT.get(key, Messages.count(format.limit())));
        }
        if ((long) count() * variants.count() > Variants.MOST_ROWS) {
            throw new BadInput(TEXT.get("tooManyVariants", Messages.count(Variants.MOST_ROWS)));
        }
    }

    /** How many steps or rows it has. */
    public int count() {
        return format.content().hasPictures()
                ? positions.size()
                : table(ExportProgress.NONE).rowCount();
    }

    /** The picture at the settings' position, {@code zoom} times its size, for the clipboard or a preview of one picture or of steps. */
    public static BufferedImage image(Playable<?> playback, ExportSettings settings, boolean ofSteps, double zoom) {
        Storyboard board = new Storyboard(playback, settings, List.of(settings.at()), ofSteps, ExportProgress.NONE);
        Picture poster = board.poster(board.frame(0));
        return Png.image(poster, poster, 1, settings.palette(), settings.size().scale() * zoom);
    }

    /** Returns the files that an export to a name makes. For example, flip.png may become flip-001.png and so on. */
    public List<Path> files(Path name) {
        return switch (format.content()) {
            case FRAMES ->
                IntStream.rangeClosed(1, count())
                        .mapToObj(number -> beside(name, String.format(Locale.ROOT, "-%03d", number)))
                        .toList();
            case WORKSHEET -> List.of(name, beside(name, "-key"));
            case PICTURE, STEPS, TABLE -> List.of(name);
        };
    }

    /** The existing files that an export to a name would replace, apart from that name. The user must agree to these. */
    public List<Path> unnamedFilesInTheWay(Path name) {
        return files(name).stream()
                .filter(file -> !file.equals(name) && Files.exists(file))
                .toList();
    }

    public void write(Path name, ExportProgress progress) {
        if (format == Format.CSV) {
            CsvFile.write(name, out -> write(out, progress));
            return;
        }
        if (format.content().isOneFile()) {
            AtomicFile.write(name, out -> write(out, progress));
            return;
        }
        // All are drawn before any is written, so a cancel leaves no half of a set.
        List<byte[]> contents = new ArrayList<>();
        List<Path> files = files(name);
        IntFunction<AtomicFile.Content> parts = parts(progress);
        try {
            for (int index = 0; index < files.size(); index++) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                parts.apply(index).writeTo(bytes);
                contents.add(bytes.toByteArray());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        progress.reach(count(), count());
        // The files are stored on another thread, so that a late cancel cannot interrupt that.
        try {
            CompletableFuture.runAsync(() -> store(files, contents)).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof BadInput bad ? bad : e;
        }
    }

    /** Only for a format that is one file. */
    public void write(OutputStream out, ExportProgress progress) throws IOException {
        parts(progress).apply(0).writeTo(out);
        progress.reach(count(), count());
    }

    /** The content of each file, by its index. */
    private IntFunction<AtomicFile.Content> parts(ExportProgress progress) {
        if (format.content() == Format.Content.TABLE) {
            return index -> out -> writeTable(table(progress), out);
        }
        if (format.content() == Format.Content.WORKSHEET) {
            List<Worksheet> sheets = worksheets(progress);
            return index -> out -> writeWorksheets(
                    index == 0 ? sheets : sheets.stream().map(Worksheet::key).toList(), out);
        }
        Storyboard board =
                new Storyboard(playback, settings, positions, format.content().hasSteps(), progress);
        return index -> out -> writePictures(board, index, out);
    }

    private void writePictures(Storyboard board, int index, OutputStream out) throws IOException {
        double scale = settings.size().scale();
        switch (format) {
            case PDF -> Pdf.writeSlides(board, out);
            case GIF -> Gif.write(board, out);
            case HTML -> Html.write(board, out);
            case PNG, PNG_FRAMES -> Png.write(board.poster(board.frame(index)), settings.palette(), scale, out);
            default -> {
                PlayableFrame frame = board.frame(index);
                String svg = Svg.of(board.poster(frame), settings.palette(), scale, frame.describe());
                out.write(svg.getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private void writeTable(OperationRows table, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        switch (format) {
            case CSV -> TableText.csv(table, text);
            case MARKDOWN -> TableText.markdown(table, text);
            default -> Latex.table(table, text);
        }
        text.flush();
    }

    private List<Worksheet> worksheets(ExportProgress progress) {
        if (variants.count() == 0) {
            return Worksheet.of(table(progress));
        }
        List<Worksheet> sheets = new ArrayList<>();
        variants.seeds().forEach(seed -> {
            progress.reach(seed - variants.firstSeed(), variants.count());
            Playback varied = Playback.open(Variants.of(((Playback) playback).scenario(), seed));
            Worksheet.of(new OperationRows(varied, settings.view().expressions(), settings.span(), ExportProgress.NONE))
                    .forEach(sheet -> sheets.add(sheet.asVariant(seed)));
        });
        return sheets;
    }

    private void writeWorksheets(List<Worksheet> sheets, OutputStream out) throws IOException {
        if (format == Format.WORKSHEET_LATEX) {
            out.write(Latex.worksheets(sheets).getBytes(StandardCharsets.UTF_8));
        } else {
            WorksheetPages.write(sheets, out);
        }
    }

    private OperationRows table(ExportProgress progress) {
        // Only a scenario has operations to put in a table.
        return new OperationRows((Playback) playback, settings.view().expressions(), settings.span(), progress);
    }

    private static void store(List<Path> files, List<byte[]> contents) {
        for (int index = 0; index < files.size(); index++) {
            byte[] content = contents.get(index);
            AtomicFile.write(files.get(index), out -> out.write(content));
        }
    }

    private static Path beside(Path file, String suffix) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        return file.resolveSibling(name.substring(0, dot) + suffix + name.substring(dot));
    }
}
