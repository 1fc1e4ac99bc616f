package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import swlab.engine.playback.Runs;

class ListingTest {
    @Test
    void theJavaListingHasTheFieldsAndABlankLineBeforeEachMethod() {
        Listing java = Runs.open("push 1").runs().get(0).listing(Listing.JAVA);
        assertThat(String.join("\n", java.lines()))
                .startsWith("private PlainStack<V> values")
                .contains(
                        "valuesAgg;\n\npublic void push(",
                        "}\n\npublic void pop(",
                        "}\n\nprivate void flip(",
                        "}\n\npublic O eval(");
    }

    @Test
    void aRealProgramCarriesItsTagsInComments() {
        Listing python = Listing.tagged(
                "@cache\ndef push(x):\n    values.append(x)  # @STORE @ALL\n    n += 1  # count it @ALL");
        assertThat(python.lines())
                .containsExactly("@cache", "def push(x):", "    values.append(x)", "    n += 1  # count it");
        assertThat(python.linesOf("STORE")).containsExactly(2);
        assertThat(python.linesOf("ALL")).containsExactly(2, 3);
    }
}
