package swlab.engine.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import swlab.engine.input.Token;

class PackedTokensTest {
    @Property(tries = 200, seed = "1")
    void aPushKeepsTheItemsItWasGiven(@ForAll("items") List<Token> items) {
        List<Token> given = new ArrayList<>(items);
        Command.Push push = new Command.Push(given, 0);
        given.clear();

        assertThat(push.tokens()).containsExactlyElementsOf(items).hasSameHashCodeAs(items);
        assertThat(push).isEqualTo(new Command.Push(items, 0));
    }

    @Provide
    Arbitrary<List<Token>> items() {
        Arbitrary<String> texts = Arbitraries.of("", " ", "\"", "1..3", "0.1", "5s", "ü", "😀", "two words");
        return Combinators.combine(texts, Arbitraries.of(true, false), texts)
                .as(Token::new)
                .list()
                .ofMaxSize(30);
    }
}
