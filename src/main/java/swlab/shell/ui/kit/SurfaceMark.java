package swlab.shell.ui.kit;

import java.util.List;
import java.util.stream.Stream;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;
import swlab.engine.picture.Face;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Surface;

/** One thing drawn on a surface, and the JavaFX shape that shows it. */
sealed interface SurfaceMark {
    Shape newShape();

    /** The shape must have been made by a mark of the same kind. */
    void applyTo(Shape shape);

    record Ink(int rgb, double opacity) {
        Color colour() {
            return Color.rgb(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF, opacity);
        }
    }

    record Fill(Rect bounds, double cornerRadius, Ink ink) implements SurfaceMark {
        @Override
        public Shape newShape() {
            return new Rectangle();
        }

        @Override
        public void applyTo(Shape shape) {
            place((Rectangle) shape, bounds, cornerRadius);
            shape.setFill(ink.colour());
        }
    }

    record Outline(Rect bounds, double cornerRadius, Ink ink, double width, boolean dashed) implements SurfaceMark {
        @Override
        public Shape newShape() {
            return hollow(new Rectangle());
        }

        @Override
        public void applyTo(Shape shape) {
            place((Rectangle) shape, bounds, cornerRadius);
            stroke(shape, ink, width, dashed);
        }
    }

    record Line(List<Point> points, Ink ink, double width, boolean dashed) implements SurfaceMark {
        @Override
        public Shape newShape() {
            return hollow(new Polyline());
        }

        @Override
        public void applyTo(Shape shape) {
            ((Polyline) shape)
                    .getPoints()
                    .setAll(points.stream()
                            .flatMap(point -> Stream.of(point.x(), point.y()))
                            .toList());
            stroke(shape, ink, width, dashed);
        }
    }

    record Words(String text, double left, double baseline, Face face, double size, Ink ink) implements SurfaceMark {
        /** The text ignores style sheets, so that they cannot change its font. */
        @Override
        public Shape newShape() {
            return new Text() {
                @Override
                public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
                    return List.of();
                }
            };
        }

        @Override
        public void applyTo(Shape shape) {
            Text label = (Text) shape;
            label.setFont(Fonts.of(face, size));
            label.setText(text);
            label.setX(left);
            label.setY(baseline);
            label.setFill(ink.colour());
        }
    }

    private static void place(Rectangle box, Rect bounds, double cornerRadius) {
        box.setX(bounds.x());
        box.setY(bounds.y());
        box.setWidth(bounds.width());
        box.setHeight(bounds.height());
        box.setArcWidth(2 * cornerRadius);
        box.setArcHeight(2 * cornerRadius);
    }

    private static Shape hollow(Shape shape) {
        shape.setFill(null);
        shape.setStrokeLineCap(StrokeLineCap.BUTT);
        shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return shape;
    }

    private static void stroke(Shape shape, Ink ink, double width, boolean dashed) {
        shape.setStroke(ink.colour());
        shape.setStrokeWidth(width);
        if (dashed == shape.getStrokeDashArray().isEmpty()) {
            shape.getStrokeDashArray().setAll(dashed ? List.of(Surface.DASH) : List.of());
        }
    }
}
