package swlab.feature.lesson.slides;

import java.util.List;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;

/** Draws a slide's heading, number and text. Sizes are for 1024×768, and grow with the screen. */
public final class SlideWords {
    public static final double CAPTION_SIZE = 24;

    /** The most that words take above a picture: four lines, or a little more for a question and its options. */
    static final double ROOM_ABOVE_PICTURE = 140;

    static final double ROOM_FOR_QUESTION = 170;
    static final double ROOM_ALONE = 650;

    private static final double WIDTH = 1024;
    private static final double HEIGHT = 768;
    private static final double HEAD = 50;
    private static final double MARGIN = 20;
    private static final double MARGIN_ALONE = 44;

    private SlideWords() {}

    /** How much larger than 1024×768 a screen is. */
    public static double unit(double width, double height) {
        return Math.min(width / WIDTH, height / HEIGHT);
    }

    /** The height that the words take from the top of a screen. The rest is the picture's. */
    public static double height(Slide slide, double width, double height) {
        if (slide.number() == 0) {
            return 0;
        }
        return slide.hasPicture() ? (HEAD + slide.textHeight() + 6) * unit(width, height) : height;
    }

    /** Draws in the top of a screen of the given size. */
    public static void draw(Sketch sketch, Slide slide, int count, double width, double height) {
        double unit = unit(width, height);
        if (slide.page() == Slide.TITLE) {
            drawTitle(sketch, slide, new Rect(0, 0, width, height).inset(width * 0.08, 0), unit);
            return;
        }
        boolean alone = !slide.hasPicture();
        Rect head = new Rect(0, 2 * unit, width, (HEAD - 10) * unit).inset(MARGIN * unit, 0);
        sketch.label("number", head, Pen.sans(20 * unit, Role.MUTED).right(), slide.number() + " / " + count);
        Rect title = Rect.between(head.x(), head.y(), head.right() - 100 * unit, head.bottom());
        sketch.label("heading", title, Pen.bold(29 * unit, Role.OLDER), slide.heading());
        double rule = head.bottom() + 2 * unit;
        sketch.line("rule", head.x(), rule, head.right(), rule, Role.RULE, Stroke.SOLID);

        double margin = margin(slide.rows(), alone) * unit;
        double room = (alone ? ROOM_ALONE : slide.textHeight()) * unit + 1;
        double size = size(slide.rows(), alone) * unit;
        RowLayout text = new RowLayout(slide.rows(), width - 2 * margin, size, alone);
        // Only a single sentence or cell that is longer than a slide has to shrink.
        while (text.height() > room && size > Fit.SMALLEST) {
            size *= 0.95;
            text = new RowLayout(slide.rows(), width - 2 * margin, size, alone);
        }
        double top = HEAD * unit + (alone ? 20 * unit + Math.max(0, room - text.height()) * 0.3 : 0);
        text.draw(sketch.part("slide" + slide.number(), sketch.area()), margin, top, slide.shown());
    }

    /** The height of some rows on a screen of 1024×768. */
    static double textHeight(List<SlideRow> rows, boolean alone) {
        return new RowLayout(rows, WIDTH - 2 * margin(rows, alone), size(rows, alone), alone).height();
    }

    private static double size(List<SlideRow> rows, boolean alone) {
        if (!alone || rows.stream().anyMatch(SlideRow::isCode)) {
            return 24;
        }
        return rows.stream().anyMatch(SlideRow::isTable) ? 26 : 32;
    }

    private static double margin(List<SlideRow> rows, boolean alone) {
        return alone && rows.stream().noneMatch(SlideRow::isCode) ? MARGIN_ALONE : MARGIN;
    }

    private static void drawTitle(Sketch sketch, Slide slide, Rect area, double unit) {
        Pen pen = Pen.bold(60 * unit, Role.OLDER);
        List<String> lines = Fit.wrap(slide.heading(), pen, area.width());
        while (lines.size() > 3 && pen.size() > Fit.SMALLEST) {
            pen = pen.sized(pen.size() * 0.9);
            lines = Fit.wrap(slide.heading(), pen, area.width());
        }
        RowLayout summary = new RowLayout(slide.rows(), area.width(), 32 * unit, true);
        double pitch = pen.size() * 1.2;
        double rule = (area.height() + lines.size() * pitch - summary.height()) / 2 - 20 * unit;
        for (int i = 0; i < lines.size(); i++) {
            sketch.text("title" + i, area.x(), rule - 20 * unit - (lines.size() - i - 0.5) * pitch, lines.get(i), pen);
        }
        sketch.line("underline", area.x(), rule, area.right(), rule, Role.RULE, Stroke.SOLID);
        summary.draw(sketch.part("summary", area), area.x(), rule + 28 * unit, slide.shown());
    }
}
