// The end of water.frag's main(): puts one layer or one debug view in place of the picture. See DisplayMode.java.
#if defined(SHOW_DIFFUSE)
    shown = develop(0.25 * light);
#elif defined(SHOW_SPECULAR)
    shown = develop(specular);
#elif defined(SHOW_NORMAL)
    shown = 0.5 + 0.5 * normalize(vec3(-(surface.slope + surface.detail), 0.5));
#elif defined(SHOW_REFLECTION)
    shown = develop(reflected);
#elif defined(SHOW_TINT)
    shown = tintAt(shallows.depth).rgb;
#elif defined(SHOW_REFRACTION)
    shown = develop(body.through);
#elif defined(SHOW_SSS)
    Body unlit = bodyAt(shallows.depth, light, shallows.behind);
    shown = develop(body.scattered + body.through - unlit.scattered - unlit.through);
#elif defined(SHOW_FOAM)
    shown = develop(foam.cover * foam.radiance);
#elif defined(SHOW_CASCADES)
    shown = cascadeColors(hit.rest, hit.level);
#elif defined(SHOW_FOAM_DENSITY)
    shown = vec3(density);
#elif defined(SHOW_DEPTH)
    shown = vec3(depth);
#elif defined(SHOW_LOD)
    shown = lodColor(shallows.opaque) * (0.5 + 0.5 * shown.g);
#endif
