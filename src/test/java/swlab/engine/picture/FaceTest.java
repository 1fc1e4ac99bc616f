package swlab.engine.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import swlab.engine.text.Resources;

class FaceTest {
    @ParameterizedTest
    @EnumSource(Face.class)
    void theWidthsAreThoseOfTheBundledFonts(Face face) throws Exception {
        Font font;
        try (InputStream in = face.openFont()) {
            font = Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(1000f);
        }
        List<String> characters = Resources.text(Face.class, "inter-widths.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> Character.toString(Integer.parseInt(line.substring(0, line.indexOf(' ')), 16)))
                .filter(character -> !face.isMono() || font.canDisplayUpTo(character) < 0)
                .toList();

        assertThat(characters)
                .hasSizeGreaterThan(150)
                .contains("0", "ß", "→", "…")
                .allSatisfy(character -> {
                    double real = font.getStringBounds(character, new FontRenderContext(null, true, true))
                            .getWidth();
                    assertThat(face.width(character, 1000))
                            .as("U+%04X", (int) character.charAt(0))
                            .isBetween(real - 1, real + 1);
                });
    }

    @Test
    void anUnknownCharacterIsGivenAWholeEm() {
        assertThat(Face.SANS.width("窗口", 10)).isEqualTo(20);
        assertThat(Face.MONO.width("窗口", 10)).isEqualTo(20);
    }
}
