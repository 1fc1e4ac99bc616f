package swlab.feature.code.jvm.site;

import java.util.AbstractMap;

/** Stands in for JavaFX's Pair, which solutions from exercise sites use. */
public final class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }
}
