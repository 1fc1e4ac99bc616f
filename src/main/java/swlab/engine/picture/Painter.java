package swlab.engine.picture;

import java.util.List;

/** Turns shapes into strokes on a surface. The screen and every export share it, so they cannot differ. */
public final class Painter {
    /** From the middle of a digit to its baseline, in ems. */
    private static final double BASELINE = 0.36;

    private final Surface surface;
    private final Palette palette;

    public Painter(Surface surface, Palette palette) {
        this.surface = surface;
        this.palette = palette;
    }

    public void paint(Picture picture) {
        paint(picture, picture, 1);
    }

    /** Paints the moment a fraction of the way from one picture to the next. */
    public void paint(Picture from, Picture to, double fraction) {
        surface.opacity(1);
        surface.fill(new Rect(0, 0, to.width(), to.height()), 0, palette.paper());
        paintShapes(from, to, fraction);
    }

    /** Paints the shapes alone, on a surface that already has the paper's colour. */
    public void paintShapes(Picture from, Picture to, double fraction) {
        for (Tween.Layer layer : Tween.between(from, to, fraction)) {
            surface.opacity(layer.opacity());
            paint(layer.shape());
        }
        surface.opacity(1);
    }

    public void paint(Shape shape) {
        if (shape instanceof Shape.Box box) {
            paintBox(box);
        } else if (shape instanceof Shape.Text text) {
            paintText(text);
        } else if (shape instanceof Shape.Line line) {
            paintLine(line);
        } else if (shape instanceof Shape.Dot dot) {
            boolean coin = dot.role() == Role.COIN;
            surface.fill(dot.bounds(), dot.radius(), coin ? palette.tint(dot.role()) : palette.ink(dot.role()));
            if (coin) {
                surface.outline(dot.bounds(), dot.radius(), palette.ink(dot.role()), 1.2, false);
            }
        }
    }

    private void paintBox(Shape.Box box) {
        Rect bounds = box.bounds();
        double shorter = Math.min(bounds.width(), bounds.height());
        double radius = shorter < 6 ? 0 : Math.min(box.look() == Look.SOLID ? 2 : 7, shorter / 4);
        int ink = palette.ink(box.role());
        switch (box.look()) {
            case OUTLINE, DASHED -> surface.fill(bounds, radius, palette.paper());
            case TINT, STRONG, WASH -> surface.fill(bounds, radius, palette.tint(box.role()));
            case SOLID -> surface.fill(bounds, radius, ink);
            case FRAME -> {}
        }
        double border = switch (box.look()) {
            case OUTLINE, TINT, DASHED -> palette == Palette.CONTRAST ? 1.8 : 1.2;
            case STRONG -> 3;
            case FRAME -> 2.2;
            case WASH, SOLID -> 0;
        };
        if (border > 0) {
            surface.outline(
                    bounds, box.look() == Look.FRAME ? radius + 2 : radius, ink, border, box.look() == Look.DASHED);
        }
    }

    private void paintText(Shape.Text text) {
        Pen pen = text.pen();
        Rect bounds = text.bounds();
        double baseline = text.y() + BASELINE * pen.size();
        String right = text.wrongFrom() < 0 ? text.text() : text.text().substring(0, text.wrongFrom());
        write(right, bounds.x(), baseline, pen, palette.ink(pen.role()));
        if (text.wrongFrom() >= 0) {
            int red = palette.ink(Role.WRONG);
            double left = bounds.x() + pen.width(right);
            write(text.text().substring(text.wrongFrom()), left, baseline, pen, red);
            // The wrong digits are also underlined, for readers who cannot see the colour.
            double under = baseline + 0.16 * pen.size();
            surface.line(List.of(new Point(left, under), new Point(bounds.right(), under)), red, 1.6, false);
        }
    }

    private void write(String text, double left, double baseline, Pen wanted, int ink) {
        int sign = wanted.face().isMono() ? -1 : text.indexOf(Face.COMBINE);
        // The screen rounds sizes to quarters, which over a long run of words would move them onto the sign.
        Pen pen = sign < 0 ? wanted : wanted.sized(Math.floor(wanted.size() * 4) / 4);
        if (sign >= 0) {
            // The spaces beside the sign are left out, because SVG would drop them and stretch the rest.
            String after = text.substring(sign + 1).stripLeading();
            write(text.substring(0, sign).stripTrailing(), left, baseline, pen, ink);
            double x = left + pen.width(text.substring(0, sign));
            surface.text(String.valueOf(Face.COMBINE), x, baseline, pen.face().mono(), pen.size(), ink);
            write(after, left + pen.width(text) - pen.width(after), baseline, pen, ink);
        } else if (!text.isEmpty()) {
            surface.text(text, left, baseline, pen.face(), pen.size(), ink);
        }
    }

    private void paintLine(Shape.Line line) {
        int ink = palette.ink(line.role());
        List<Point> points = line.points();
        surface.line(points, ink, line.width(), line.stroke() == Stroke.DASHED || line.stroke() == Stroke.TRAIL);
        if (line.stroke() == Stroke.ARROW || line.stroke() == Stroke.TRAIL) {
            Point tip = points.get(points.size() - 1);
            Point tail = points.get(points.size() - 2);
            double back = Math.atan2(tail.y() - tip.y(), tail.x() - tip.x());
            double length = Math.max(8, 5 * line.width());
            surface.line(
                    List.of(barb(tip, back - 0.5, length), tip, barb(tip, back + 0.5, length)),
                    ink,
                    line.width(),
                    false);
        }
    }

    private static Point barb(Point tip, double angle, double length) {
        return new Point(tip.x() + length * Math.cos(angle), tip.y() + length * Math.sin(angle));
    }
}
