package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Role;
import swlab.engine.picture.Shape;

class SvgTest {
    @Test
    void wordsAreStretchedToTheirWidthButASignBetweenThemIsOnlyCentred() {
        String svg = Svg.of(new Shape.Text("caption", 0, 0, "one ⊕ two", Pen.sans(20, Role.PLAIN), -1), Palette.LIGHT);

        assertThat(List.of(svg.strip().split("</text>")))
                .satisfiesExactly(
                        one -> assertThat(one).endsWith(">one").contains("textLength"),
                        sign -> assertThat(sign)
                                .endsWith(">⊕")
                                .contains("text-anchor=\"middle\"")
                                .doesNotContain("textLength"),
                        two -> assertThat(two).endsWith(">two").contains("textLength"));
    }
}
