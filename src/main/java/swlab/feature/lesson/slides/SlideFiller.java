package swlab.feature.lesson.slides;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.feature.lesson.slides.SlideRow.Kind;

/** Puts what one page has to say on slides. Text builds up while it fits, and then goes on on the next slide. */
final class SlideFiller {
    private record Click(int shown, @Nullable SlideScene scene) {}

    private record Sheet(
            List<SlideRow> rows,
            List<Click> clicks,
            boolean alone,
            @Nullable Path figure) {}

    private final List<Sheet> sheets = new ArrayList<>();
    private boolean open;

    /** What is added next starts a slide. */
    void breakSlide() {
        open = false;
    }

    /** Rows that appear with one click. If they leave the picture no room, it follows on a slide of its own. */
    void add(List<SlideRow> rows, @Nullable SlideScene scene) {
        boolean asks = rows.stream().anyMatch(row -> row.kind() == Kind.QUESTION);
        double room = asks ? SlideWords.ROOM_FOR_QUESTION : SlideWords.ROOM_ABOVE_PICTURE;
        if (scene != null && SlideWords.textHeight(rows, false) <= room) {
            place(rows, scene);
            return;
        }
        boolean isProse = rows.stream().allMatch(row -> row.kind() == Kind.TEXT || row.kind() == Kind.ANSWER);
        if (isProse && (scene != null || !fits(rows, true))) {
            List<SlideRow> sentences =
                    rows.stream().flatMap(row -> row.sentences().stream()).toList();
            if (sentences.size() > 1) {
                for (int i = 0; i < sentences.size(); i++) {
                    boolean last = i == sentences.size() - 1;
                    add(List.of(sentences.get(i)), scene == null || last ? scene : scene.at(scene.from()));
                }
                return;
            }
        }
        if (scene != null && asks && sheets.stream().allMatch(Sheet::alone)) {
            place(List.of(), scene.at(scene.from()));
        }
        addAlone(rows);
        if (scene != null && (scene.moves() || sheets.stream().allMatch(Sheet::alone))) {
            place(List.of(), scene);
        }
    }

    void addFigure(Path file, String description) {
        List<SlideRow> rows = description.isBlank() ? List.of() : List.of(SlideRow.of(Kind.TEXT, description));
        sheets.add(new Sheet(rows, List.of(new Click(rows.size(), null)), false, file));
        open = false;
    }

    /** The slides with all their stages, numbered from a given number on. */
    List<Slide> slides(int page, int firstNumber, String heading, List<String> notes) {
        double textHeight = sheets.stream()
                .filter(sheet -> !sheet.alone())
                .mapToDouble(sheet -> SlideWords.textHeight(sheet.rows(), false))
                .reduce(0, Math::max);
        List<Slide> slides = new ArrayList<>();
        int number = firstNumber;
        for (Sheet sheet : sheets) {
            for (Click click : sheet.clicks()) {
                slides.add(new Slide(
                        page,
                        number,
                        heading,
                        List.copyOf(sheet.rows()),
                        click.shown(),
                        Math.min(textHeight, SlideWords.ROOM_FOR_QUESTION),
                        click.scene(),
                        sheet.figure(),
                        notes));
            }
            number++;
        }
        return slides;
    }

    /** A long table goes on under its head again. */
    private void addAlone(List<SlideRow> rows) {
        List<SlideRow> part = new ArrayList<>();
        SlideRow head = null;
        for (SlideRow row : rows) {
            if (!part.isEmpty() && !fits(joined(part, List.of(row)), true)) {
                place(part, null);
                open = false;
                part = new ArrayList<>(head != null && row.kind() == Kind.TABLE ? List.of(head) : List.of());
            }
            head = row.kind() == Kind.TABLE_HEAD ? row : head;
            part.add(row);
        }
        place(part, null);
    }

    private void place(List<SlideRow> rows, @Nullable SlideScene scene) {
        boolean alone = scene == null;
        Sheet sheet = open ? sheets.get(sheets.size() - 1) : null;
        if (sheet == null || sheet.alone() != alone || !fits(joined(sheet.rows(), rows), alone)) {
            List<SlideRow> question = sheet == null ? List.of() : questionAnswered(sheet, rows);
            boolean repeats = fits(joined(question, rows), alone);
            sheet = new Sheet(new ArrayList<>(repeats ? question : List.of()), new ArrayList<>(), alone, null);
            sheets.add(sheet);
        }
        sheet.rows().addAll(rows);
        sheet.clicks().add(new Click(sheet.rows().size(), scene));
        open = true;
    }

    /** An answer that starts a slide comes under its question again, if there is room. */
    private static List<SlideRow> questionAnswered(Sheet before, List<SlideRow> rows) {
        return rows.stream().anyMatch(row -> row.kind() == Kind.ANSWER)
                ? before.rows().stream()
                        .filter(row -> row.kind() == Kind.QUESTION)
                        .toList()
                : List.of();
    }

    private static boolean fits(List<SlideRow> rows, boolean alone) {
        return SlideWords.textHeight(rows, alone) <= (alone ? SlideWords.ROOM_ALONE : SlideWords.ROOM_ABOVE_PICTURE);
    }

    static List<SlideRow> joined(List<SlideRow> first, List<SlideRow> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
