package swlab.feature.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.picture.Motion;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Tween;

/** The move from one picture to the next as plain data, sampled from {@link Tween}, so that a browser only plays it. */
final class Keyframes {
    private static final int SAMPLES_A_BEAT = 8;
    private static final int THOUSANDTHS = 1000;

    /** How far each number of a key, apart from its time, may lie from the straight line between its neighbours. */
    private static final int[] TOLERANCE = {1, 1, 25, 25, 120};

    /**
     * What happens to one shape.
     *
     * @param keys six numbers a key: the time in thousandths of the move, the shift across and down, then the stretch
     *     across and down and the opacity in thousandths; none for a shape that stays as it is
     */
    record Path(Shape shape, List<Integer> keys) {}

    private Keyframes() {}

    /** Returns the path of each shape, in painting order. */
    static List<Path> between(Picture from, Picture to) {
        List<Integer> times = times(Tween.motion(from, to));
        List<Object> order = new ArrayList<>();
        Map<Object, Tween.Layer[]> seen = new HashMap<>();
        for (int sample = 0; sample < times.size(); sample++) {
            Object below = null;
            for (Tween.Layer layer : Tween.between(from, to, (double) times.get(sample) / THOUSANDTHS)) {
                Object identity = identity(layer.shape());
                Tween.Layer[] layers = seen.get(identity);
                if (layers == null) {
                    layers = new Tween.Layer[times.size()];
                    seen.put(identity, layers);
                    // What flies passes over whatever appears later.
                    order.add(
                            layer.shape().key().contains(":flight") ? order.size() : order.indexOf(below) + 1,
                            identity);
                }
                layers[sample] = layer;
                below = identity;
            }
        }
        return order.stream().map(seen::get).map(layers -> path(layers, times)).toList();
    }

    /**
     * Returns the times to sample. They are evenly spread, with more just before and after each cue to keep instant
     * changes sharp.
     */
    private static List<Integer> times(Motion motion) {
        double beats = motion.beats();
        int samples = (int) Math.ceil(beats * SAMPLES_A_BEAT);
        TreeSet<Integer> times = new TreeSet<>();
        IntStream.rangeClosed(0, samples).forEach(sample -> times.add(sample * THOUSANDTHS / samples));
        Stream.concat(motion.cues().values().stream(), motion.flights().stream().map(Motion.Flight::cue))
                .flatMap(cue -> Stream.of(cue.from(), cue.to()))
                .map(beat -> (int) Math.round(beat / beats * THOUSANDTHS))
                .forEach(time -> times.addAll(List.of(Math.max(0, time - 1), Math.min(THOUSANDTHS, time + 1))));
        return List.copyOf(times);
    }

    /** Shapes that differ only in place and size are one thing that moves. */
    private static Object identity(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return List.of(box.key(), box.role(), box.look());
        }
        if (shape instanceof Shape.Text text) {
            return List.of(text.key(), text.text(), text.pen().role(), text.wrongFrom());
        }
        return shape instanceof Shape.Line line
                ? List.of(line.key(), line.role(), line.stroke(), line.points().size())
                : shape.key();
    }

    private static Path path(Tween.Layer[] layers, List<Integer> times) {
        int[] shown =
                IntStream.range(0, layers.length).filter(i -> layers[i] != null).toArray();
        // The page stores the shapes of both pictures anyway, so one of those is used as the base.
        Tween.Layer base = layers[shown[0] == 0 && layers[layers.length - 1] == null ? 0 : shown[shown.length - 1]];
        if (base.opacity() == 1 && Arrays.stream(layers).allMatch(base::equals)) {
            return new Path(base.shape(), List.of());
        }
        Rect home = base.shape().bounds();
        Rect at = layers[shown[0]].shape().bounds();
        List<int[]> keys = new ArrayList<>();
        for (int i = 0; i < layers.length; i++) {
            at = layers[i] == null ? at : layers[i].shape().bounds();
            keys.add(new int[] {
                times.get(i),
                (int) Math.round(at.centerX() - home.centerX()),
                (int) Math.round(at.centerY() - home.centerY()),
                stretch(at.width(), home.width()),
                stretch(at.height(), home.height()),
                layers[i] == null ? 0 : (int) Math.round(layers[i].opacity() * THOUSANDTHS)
            });
        }
        return new Path(base.shape(), thinned(keys));
    }

    private static int stretch(double length, double home) {
        return home < 0.5 ? THOUSANDTHS : (int) Math.round(length / home * THOUSANDTHS);
    }

    /** Leaves out the keys that the browser can interpolate from their neighbours. */
    private static List<Integer> thinned(List<int[]> keys) {
        List<Integer> kept = new ArrayList<>();
        int last = 0;
        for (int i = 0; i < keys.size(); i++) {
            if (i == 0 || i == keys.size() - 1 || !isStraight(keys.subList(last, i + 2))) {
                Arrays.stream(keys.get(i)).forEach(kept::add);
                last = i;
            }
        }
        return kept;
    }

    private static boolean isStraight(List<int[]> keys) {
        int[] first = keys.get(0);
        int[] last = keys.get(keys.size() - 1);
        for (int[] key : keys) {
            double share = (double) (key[0] - first[0]) / (last[0] - first[0]);
            for (int field = 1; field < key.length; field++) {
                if (Math.abs(first[field] + share * (last[field] - first[field]) - key[field]) > TOLERANCE[field - 1]) {
                    return false;
                }
            }
        }
        return true;
    }
}
