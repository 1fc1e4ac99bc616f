package swlab.shell.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.Face;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Sketch;
import swlab.shell.ui.kit.Talk;

class SlideTextTest {
    @Test
    void aTableKeepsEveryWordInRowsAndColumns() {
        Sketch sketch = new Sketch(600, 90);
        SlideText.draw(sketch, sketch.area(), "If\tUse\ntiny\trecompute\nmax\tdeque", 40);
        List<Shape.Text> cells =
                sketch.finish().shapes().stream().map(Shape.Text.class::cast).toList();
        assertThat(cells)
                .extracting(Shape.Text::text)
                .containsExactly("If", "Use", "tiny", "recompute", "max", "deque");
        assertThat(cells.stream().map(Shape.Text::x).distinct()).hasSize(2);
        assertThat(cells.stream().map(Shape.Text::y).distinct()).hasSize(3).allMatch(y -> y > 0 && y < 90);
    }

    @Test
    void codeIsMonospaceAndShrinksRatherThanWraps() {
        String line = "cum_aggs.push(values.pop()\u00a0+\u00a0cum_aggs.top)";
        Sketch sketch = new Sketch(600, 300);
        SlideText.draw(sketch, sketch.area(), "The flip:\n" + Talk.Slide.CODE + line, 40);
        List<Shape.Text> texts = sketch.finish().texts();
        assertThat(texts).extracting(Shape.Text::text).containsExactly("The flip:", line);
        assertThat(texts).extracting(text -> text.pen().face()).containsExactly(Face.SANS, Face.MONO);
        assertThat(texts.get(1).bounds().right()).isLessThanOrEqualTo(600);
    }
}
