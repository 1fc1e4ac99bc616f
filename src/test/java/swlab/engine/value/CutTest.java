package swlab.engine.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class CutTest {
    @Property(seed = "1", tries = 500)
    void everyNumberLeftIsOneOfTheWholeText(
            @ForAll @Size(min = 2, max = 9) List<Double> values,
            @ForAll boolean sum,
            @ForAll @IntRange(min = 1, max = 80) int characters) {
        List<String> numbers = values.stream().map(Digits::of).toList();
        String text = String.join(sum ? "+" : ", ", numbers);

        for (String shown : List.of(Cut.middle(text, characters), Cut.end(text, characters - 1))) {
            assertThat(shown).hasSizeLessThanOrEqualTo(characters);
            assertThat(shown.split("[+, …]", -1))
                    .filteredOn(part -> !part.isEmpty())
                    .isSubsetOf(numbers);
        }
    }

    @Test
    void asMuchAsFitsIsKept() {
        assertThat(Cut.middle("46, 45+46, 44+45+46, 43+44+45+46", 24)).isEqualTo("46, 45+46, … 43+44+45+46");
        assertThat(Cut.middle("3, max(2, 3), max(1, 2, 3)", 21)).isEqualTo("3, …, max(1, 2, 3)");
        assertThat(Cut.middle("41+42+43+44+45", 9)).isEqualTo("41+…+45");
        assertThat(Cut.middle("46, 45+46", 9)).isEqualTo("46, 45+46");
        assertThat(Cut.middle("1.1102230246251565e-16", 13)).isEqualTo("1.1102…65e-16");
        assertThat(Cut.end("41+42+43+44", 7)).isEqualTo("41+42+…");
    }

    @Test
    void aCharacterOfTwoHalvesStaysWhole() {
        assertThat(Cut.middle("😀😀😀😀😀", 8)).isEqualTo("😀😀…😀");
        assertThat(Cut.end("😀😀😀", 3)).isEqualTo("😀…");
    }
}
