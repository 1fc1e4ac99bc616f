package swlab.engine.playback.floats;

import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.picture.Align;
import swlab.engine.picture.Face;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;
import swlab.engine.value.Value;

/** Draws an addition as on paper, in binary. Where digits have no room, a 1 is a tall bar and a 0 a short one. */
public final class BitPicture {
    private static final Messages TEXT = Messages.of(BitPicture.class);
    private static final List<Role> ROLES = List.of(Role.OLDER, Role.NEWER, Role.PLAIN, Role.ANSWER);

    private final Sketch sketch;
    private final Addition addition;
    private final Bits bits;
    private final List<Integer> columns;
    private final double size;
    private final double leastDigit;
    private final double pitch;
    private final double rowHeight;
    private final Rect grid;

    private BitPicture(Sketch sketch, Addition addition, double textScale, double leastDigit) {
        Rect area = sketch.area();
        this.sketch = sketch;
        this.addition = addition;
        this.leastDigit = leastDigit;
        this.bits = new Bits(addition);
        this.columns = bits.columns();
        this.size = Math.max(Fit.SMALLEST, Math.min(area.height() / 9, Math.min(14 * textScale, area.width() / 26)));
        double names = size * 1.2
                + names().stream()
                        .mapToDouble(Pen.sans(size, Role.PLAIN)::width)
                        .max()
                        .orElse(0)
                + 4;
        this.pitch = Math.min(size * 1.6, (area.width() - names - 2) / columns.size());
        this.grid = new Rect(area.x() + names, area.y() + size * 1.5, pitch * columns.size(), area.height() - size * 3);
        this.rowHeight = grid.height() / 4;
    }

    /** Empty if an operand is NaN or infinite, or there is no room. */
    public static Picture draw(Addition addition, double width, double height, double textScale) {
        Sketch sketch = new Sketch(width, height);
        draw(addition, sketch, textScale, Fit.SMALLEST);
        return sketch.finish();
    }

    /** Into the area of a part of a larger picture, if there is room. Digits below a size become bars. */
    public static void draw(Addition addition, Sketch sketch, double textScale, double leastDigit) {
        if (addition.isFinite() && sketch.area().width() >= 180 && sketch.area().height() >= 80) {
            new BitPicture(sketch, addition, textScale, leastDigit).draw();
        }
    }

    /** An operand goes by its value where that is short and there is room. */
    private String name(Value operand, String letter) {
        return sketch.area().width() >= 600 && operand.text().length() <= 6 ? operand.text() : letter;
    }

    private List<String> names() {
        return List.of(
                name(addition.left(), "a"),
                name(addition.right(), "b"),
                TEXT.get("bits.row.exact"),
                TEXT.get("bits.row.stored"));
    }

    private void draw() {
        int firstFallen = bits.fallen() > 0 ? columns.indexOf(bits.cut()) + 1 : columns.size();
        double cut = grid.x() + firstFallen * pitch;
        if (firstFallen < columns.size()) {
            sketch.box("fallen", Rect.between(cut, grid.y(), grid.right(), grid.bottom()), Role.WRONG, Look.WASH);
        }
        for (int row = 0; row < 4; row++) {
            row(row, firstFallen);
        }
        sketch.line("rule", sketch.area().x(), grid.centerY(), grid.right(), grid.centerY(), Role.MUTED, Stroke.SOLID);
        if (firstFallen < columns.size()) {
            sketch.line("cut", cut, grid.y(), cut, grid.bottom(), Role.WRONG, Stroke.DASHED);
            double y = grid.bottom() + size * 0.85;
            sketch.note(
                    "fallenLabel",
                    grid.right(),
                    y,
                    TEXT.get("bits.fall", bits.fallen()),
                    Pen.bold(size, Role.WRONG).right());
            sketch.note("keptLabel", grid.x(), y, TEXT.get("bits.kept", bits.precision()), Pen.sans(size, Role.MUTED));
        }
        power(0, Align.LEFT);
        power(columns.size() - 1, Align.RIGHT);
        IntStream.of(firstFallen - 1, columns.indexOf(0))
                .filter(column -> column > 0 && column < columns.size() - 1)
                .distinct()
                .forEach(column -> power(column, Align.CENTER));
    }

    private void row(int index, int firstFallen) {
        Bits.Row row = bits.rows().get(index);
        Role role = index == 3 && addition.rounds() ? Role.PLAIN : ROLES.get(index);
        double top = grid.y() + index * rowHeight;
        double y = top + rowHeight / 2;
        sketch.text("name" + index, sketch.area().x(), y, names().get(index), Pen.sans(size, role));
        sketch.text(
                "sign" + index,
                grid.x() - size * 0.35,
                y,
                row.scaled().signum() < 0 ? "−" : "+",
                Pen.mono(size, role).right());
        if (row.isZero()) {
            String text = index == 3 && addition.rounds() ? "Infinity" : "0";
            sketch.text("zero" + index, grid.x() + 1, y, text, Pen.mono(size, role));
            return;
        }
        for (int column = 0; column < columns.size(); column++) {
            int power = columns.get(column);
            Rect cell = new Rect(grid.x() + column * pitch, top, pitch, rowHeight);
            String key = "bit" + index + "/" + column;
            if (power == Bits.GAP && index == 2) {
                sketch.dot(key, cell.centerX(), y, Math.min(1.3, pitch / 3), Role.MUTED);
            } else if (row.covers(power)) {
                bit(key, cell, row.isSet(power), column >= firstFallen ? Role.WRONG : role);
                sketch.spot(key, cell, (row.isSet(power) ? "1" : "0") + " × 2^" + power);
            }
        }
    }

    private void bit(String key, Rect cell, boolean set, Role role) {
        double digit = Math.min(Math.min(size * 1.3, cell.height()), cell.width() / 0.61);
        if (digit >= leastDigit) {
            Pen pen = new Pen(set ? Face.MONO_BOLD : Face.MONO, digit, set ? role : Role.MUTED, Align.CENTER);
            sketch.text(key, cell.centerX(), cell.centerY(), set ? "1" : "0", pen);
        } else {
            double foot = cell.bottom() - cell.height() * 0.2;
            double head = set ? cell.y() + cell.height() * 0.2 : foot - 2;
            sketch.box(
                    key,
                    Rect.between(cell.x() + cell.width() * 0.14, head, cell.right() - cell.width() * 0.14, foot),
                    role,
                    Look.SOLID);
        }
    }

    private void power(int column, Align align) {
        double x = align.anchor(new Rect(grid.x() + column * pitch, 0, pitch, 0));
        sketch.note(
                "power" + column + align,
                x,
                grid.y() - size * 0.8,
                "2^" + columns.get(column),
                new Pen(Face.SANS, size, Role.MUTED, align));
    }
}
