package swlab.engine.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TweenTest {
    private static final Rect LEFT = new Rect(0, 0, 20, 20);
    private static final Rect RIGHT = new Rect(100, 40, 40, 20);

    @Test
    void theEndsAreThePicturesThemselves() {
        Picture from = boxes(Map.of("a", LEFT));
        Picture to = boxes(Map.of("b", RIGHT));

        assertThat(Tween.between(from, to, 0))
                .containsExactly(new Tween.Layer(from.shapes().get(0), 1));
        assertThat(Tween.between(from, to, 1))
                .containsExactly(new Tween.Layer(to.shapes().get(0), 1));
    }

    @Test
    void aShapeThatKeepsItsKeyMoves() {
        List<Tween.Layer> halfway = Tween.between(boxes(Map.of("a", LEFT)), boxes(Map.of("a", RIGHT)), 0.5);

        assertThat(halfway)
                .containsExactly(
                        new Tween.Layer(new Shape.Box("a", new Rect(50, 20, 30, 20), Role.PLAIN, Look.TINT), 1));
    }

    @Test
    void aNewShapeGrowsOutOfItsOrigin() {
        Sketch next = new Sketch(200, 100);
        next.box("b", RIGHT, Role.PLAIN, Look.TINT);
        next.comesFrom("b", "a");

        assertThat(Tween.between(boxes(Map.of("a", LEFT)), next.finish(), 0.5))
                .filteredOn(layer -> layer.shape().key().equals("b"))
                .extracting(layer -> layer.shape().bounds())
                .containsExactly(new Rect(50, 20, 30, 20));
    }

    @Test
    void aBoxThatGainsATextGainsItWhereItStands() {
        Sketch next = new Sketch(200, 100);
        next.cell("b", RIGHT, Role.PLAIN, Look.TINT, 14, "7");
        next.comesFrom("b", "a");
        Picture to = next.finish();

        assertThat(Tween.between(boxes(Map.of("a", LEFT, "b", RIGHT)), to, 0.75))
                .extracting(Tween.Layer::shape)
                .contains(to.shape("b/label").orElseThrow());
    }

    @Test
    void aFlyingBoxPassesOverOtherShapesButNotOverItsOwnParts() {
        Sketch next = new Sketch(200, 100);
        next.box("b", RIGHT, Role.PLAIN, Look.TINT);
        next.line("b/bars", 105, 50, 135, 50, Role.PLAIN, Stroke.SOLID);
        next.box("a", LEFT, Role.PLAIN, Look.TINT);
        next.comesFrom("b", "a");

        assertThat(Tween.between(boxes(Map.of("a", LEFT)), next.finish(), 0.9))
                .extracting(layer -> layer.shape().key())
                .containsExactly("a", "b", "b/bars");
    }

    @Property(seed = "1")
    void twoTextsNeverShowOnTopOfEachOther(@ForAll @DoubleRange(max = 1) double fraction, @ForAll boolean sameKey) {
        assertThat(Tween.between(text("a", "7"), text(sameKey ? "a" : "b", "9"), fraction))
                .hasSizeLessThan(2)
                .allSatisfy(layer -> assertThat(layer.opacity()).isBetween(0.0, 1.0));
    }

    @Property(seed = "2")
    void aStepBackIsTheStepForwardReversed(@ForAll @IntRange(max = 64) int sixtyFourths) {
        Picture from = boxes(Map.of("moves", LEFT, "leaves", RIGHT));
        Picture to = boxes(Map.of("moves", RIGHT, "enters", LEFT));
        double fraction = sixtyFourths / 64.0;

        assertThat(Tween.between(to, from, 1 - fraction))
                .containsExactlyInAnyOrderElementsOf(Tween.between(from, to, fraction));
    }

    private static Picture boxes(Map<String, Rect> boxes) {
        Sketch sketch = new Sketch(200, 100);
        boxes.forEach((key, bounds) -> sketch.box(key, bounds, Role.PLAIN, Look.TINT));
        return sketch.finish();
    }

    private static Picture text(String key, String text) {
        Sketch sketch = new Sketch(200, 100);
        sketch.text(key, 50, 50, text, Pen.mono(20, Role.PLAIN));
        return sketch.finish();
    }
}
