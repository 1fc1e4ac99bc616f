package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.picture.Look;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Tween;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;

/** What can be read between two steps, forwards and backwards. */
@Tag("slow")
class MotionTest {
    private static final double LEGIBLE = 0.5;
    private static final Pattern PART = Pattern.compile("/(label|coin|bars|field\\d)");

    private record Held(String text, String box) {}

    private enum View {
        ALONE,
        BESIDE_ANOTHER,
        UPRIGHT,
        LARGE;

        Picture draw(Frame frame) {
            return this == LARGE
                    ? Stage.draw(frame, ViewOptions.DEFAULT.withLarge(true), 1024, 620)
                    : Stage.draw(frame, ViewOptions.DEFAULT.withCost(true).withUpright(this == UPRIGHT), 690, 480);
        }
    }

    static List<String> ids() {
        return Runs.ids();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void noTextIsHiddenAsAStepBeginsOrEnds(String id) {
        assertThat(faults(id, MotionTest::coveredAtTheEnds)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-stack", "two-stack-lite", "daba-lite", "recompute"})
    void norIsAnAggregateOfSeveralLines(String id) {
        assertThat(faults(id, "mean", MotionTest::coveredAtTheEnds)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void noTextIsPrintedOverAnother(String id) {
        assertThat(faults(id, (from, to) -> midway(from, to).flatMap(MotionTest::overprinted)))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void notEvenAFaintOne(String id) {
        assertThat(faults(
                        id,
                        (from, to) -> midway(from, to).map(MotionTest::solid).flatMap(MotionTest::overprinted)))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void everyTextIsThereJustBeforeAStepEnds(String id) {
        assertThat(faults(id, MotionTest::late)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void anEmptyPlaceHidesNothing(String id) {
        assertThat(faults(
                        id,
                        (from, to) -> midway(from, to)
                                .flatMap(MotionTest::covered)
                                .filter(fault -> fault.contains("place covers"))))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void aLabelAndACoinStayOnTheirCell(String id) {
        assertThat(faults(id, (from, to) -> midway(from, to).flatMap(MotionTest::adrift)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"two-stack, variance", "two-stack, distinct", "daba-lite, mean", "recompute, distinct"})
    void soDoFieldsAndRegisters(String id, String aggregation) {
        assertThat(faults(id, aggregation, (from, to) -> midway(from, to).flatMap(MotionTest::adrift)))
                .isEmpty();
    }

    /** By position and not by key, so that it also finds a text that is not keyed as a part of its box. */
    @ParameterizedTest
    @ValueSource(strings = {"two-stack", "daba-lite", "flat-tree"})
    void aLongTextThatStartsAndEndsInABoxStaysInIt(String id) {
        assertThat(faults(id, "variance", MotionTest::spilled)).isEmpty();
    }

    private static List<String> faults(String id, BiFunction<Picture, Picture, Stream<String>> check) {
        return faults(id, Runs.usualAggregation(id), check);
    }

    private static List<String> faults(
            String id, String aggregation, BiFunction<Picture, Picture, Stream<String>> check) {
        List<String> faults = new ArrayList<>();
        for (View view : View.values()) {
            String lanes =
                    view == View.BESIDE_ANOTHER ? id + (id.equals("recompute") ? " two-stack" : " recompute") : id;
            Playback playback = Runs.open("algorithms %s\naggregation %s\nwindow 4\npush 3 1 4 1 5 9 2 6 5 3\npop all"
                    .formatted(lanes, aggregation));
            List<Position> positions = Runs.positions(playback);
            List<Picture> pictures =
                    positions.stream().map(playback::frame).map(view::draw).toList();
            for (int i = 1; i < pictures.size(); i++) {
                String step = view + " " + positions.get(i);
                check.apply(pictures.get(i - 1), pictures.get(i)).forEach(fault -> faults.add(fault + " to " + step));
                check.apply(pictures.get(i), pictures.get(i - 1)).forEach(fault -> faults.add(fault + " from " + step));
            }
        }
        return faults;
    }

    private static Stream<String> coveredAtTheEnds(Picture from, Picture to) {
        return Stream.of(0.02, 0.98).flatMap(fraction -> covered(Tween.between(from, to, fraction)));
    }

    private static Stream<String> late(Picture from, Picture to) {
        List<String> shown =
                legible(Tween.between(from, to, 0.98)).stream().map(Shape::key).toList();
        return to.texts().stream()
                .map(Shape::key)
                .filter(key -> !shown.contains(key))
                .map(key -> key + " is late");
    }

    private static Stream<List<Tween.Layer>> midway(Picture from, Picture to) {
        return Stream.of(0.2, 0.35, 0.5, 0.65, 0.8).map(fraction -> Tween.between(from, to, fraction));
    }

    private static List<Tween.Layer> solid(List<Tween.Layer> layers) {
        return layers.stream().map(layer -> new Tween.Layer(layer.shape(), 1)).toList();
    }

    private static Stream<String> covered(List<Tween.Layer> layers) {
        List<Shape> shapes = legible(layers);
        return shapes.stream()
                .filter(Shape.Text.class::isInstance)
                .flatMap(text -> above(shapes, text)
                        .filter(shape -> isOpaque(shape) && shape.bounds().overlaps(ink(text)))
                        .map(box -> box.key() + " covers " + text.key()));
    }

    /** A text may pass over another only on a box of its own. */
    private static Stream<String> overprinted(List<Tween.Layer> layers) {
        List<Shape> shapes = legible(layers);
        return shapes.stream()
                .filter(Shape.Text.class::isInstance)
                .flatMap(lower -> above(shapes, lower)
                        .filter(upper ->
                                upper instanceof Shape.Text && ink(upper).overlaps(ink(lower)))
                        .filter(upper -> shapes.subList(shapes.indexOf(lower), shapes.indexOf(upper)).stream()
                                .noneMatch(box -> isOpaque(box) && box.bounds().contains(ink(upper))))
                        .map(upper -> upper.key() + " is printed over " + lower.key()));
    }

    private static Stream<String> adrift(List<Tween.Layer> layers) {
        List<Shape> shapes = layers.stream().map(Tween.Layer::shape).toList();
        return shapes.stream()
                .filter(box -> box instanceof Shape.Box)
                .flatMap(box -> shapes.stream()
                        .filter(part -> part.key().startsWith(box.key())
                                && PART.matcher(part.key().substring(box.key().length()))
                                        .matches())
                        .filter(part -> !(part instanceof Shape.Dot dot
                                ? box.bounds().contains(dot.x(), dot.y())
                                : box.bounds().contains(part.bounds())))
                        .map(part -> part.key() + " is off its box"));
    }

    private static Stream<String> spilled(Picture from, Picture to) {
        List<Held> always = held(from).filter(held(to).toList()::contains).toList();
        return midway(from, to).flatMap(layers -> {
            Map<String, Rect> places = new HashMap<>();
            layers.forEach(
                    layer -> places.put(layer.shape().key(), layer.shape().bounds()));
            return always.stream()
                    .filter(held -> places.containsKey(held.text())
                            && !places.get(held.box()).contains(places.get(held.text())))
                    .map(held -> held.text() + " spills out of " + held.box());
        });
    }

    private static Stream<Held> held(Picture picture) {
        return picture.texts().stream()
                .flatMap(text -> picture.shapes().stream()
                        .filter(box -> isOpaque(box) && box.bounds().contains(text.bounds()))
                        .map(box -> new Held(text.key(), box.key())));
    }

    private static List<Shape> legible(List<Tween.Layer> layers) {
        return layers.stream()
                .filter(layer -> layer.opacity() > LEGIBLE)
                .map(Tween.Layer::shape)
                .toList();
    }

    private static Stream<Shape> above(List<Shape> shapes, Shape shape) {
        return shapes.stream().skip(shapes.indexOf(shape) + 1L);
    }

    private static boolean isOpaque(Shape shape) {
        return shape instanceof Shape.Box box && box.look() != Look.FRAME;
    }

    /** Letters fill less than their line. */
    private static Rect ink(Shape text) {
        return text.bounds().inset(1, text.bounds().height() * 0.2);
    }
}
