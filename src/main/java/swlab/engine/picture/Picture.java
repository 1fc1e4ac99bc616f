package swlab.engine.picture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Shapes in painting order.
 *
 * @param origins for a box's key, the key of the shape it grows out of when it appears
 * @param spots places that answer to the pointer
 */
public record Picture(
        double width, double height, List<Shape> shapes, Map<String, String> origins, List<Spot> spots, Motion motion) {
    public static final Picture EMPTY = new Picture(0, 0, List.of(), Map.of(), List.of(), Motion.NONE);

    /** A place with a key for clicks, and its content in full for a tooltip. */
    public record Spot(String key, Rect bounds, String tooltip) {}

    /** The same picture with other shapes. */
    public Picture withShapes(List<Shape> others) {
        return new Picture(width, height, others, origins, spots, motion);
    }

    /** The topmost spot at a point. */
    public Optional<Spot> spotAt(double x, double y) {
        return spots.stream().filter(spot -> spot.bounds().contains(x, y)).reduce((lower, upper) -> upper);
    }

    public Optional<Shape> shape(String key) {
        return shapes.stream().filter(shape -> shape.key().equals(key)).findFirst();
    }

    public Map<String, Shape> byKey() {
        Map<String, Shape> byKey = new HashMap<>();
        shapes.forEach(shape -> byKey.put(shape.key(), shape));
        return byKey;
    }

    public List<Shape.Text> texts() {
        return shapes.stream()
                .filter(Shape.Text.class::isInstance)
                .map(Shape.Text.class::cast)
                .toList();
    }
}
