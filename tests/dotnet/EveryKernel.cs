// Calls each method of Batch, Walls, FlowField, WalkMesh and Fog that was generated, whatever its parameters.
using System;
using System.Linq;
using System.Linq.Expressions;
using System.Numerics;
using System.Reflection;
using Swarmtick;
using Swarmtick.Spans;
using static Program;

static class EveryKernel
{
    const int Agents = 70;

    static readonly string[] byHand = {
        "Build", "WithinRanges", "InCones", "SetDoor", "SetDoors", "Reveal", "Texture", "Bits",
        "SetExplored", "Save", "Restore"
    };

    // These have lengths of their own.
    static readonly string[] unsized = { "limits", "waypoints", "source", "options" };

    static Expression Argument(ParameterInfo parameter, int length, bool hasZ)
    {
        Type type = parameter.ParameterType.GetElementType() ?? parameter.ParameterType;
        if (type == typeof(Mask))
            return Expression.Constant(new Mask(length));
        if (parameter.Name == "options" || type == typeof(Waypoints))
            return Expression.Default(type);
        if (type.Name.StartsWith("Double"))
        {
            Type span = type == typeof(DoubleVectors) ? typeof(ReadOnlySpan<double>)
                : typeof(Span<double>);
            Expression Axis() => Expression.Convert(Expression.Constant(new double[length]), span);
            return Expression.New(type.GetConstructor([span, span]), Axis(), Axis());
        }
        Type element = type.IsGenericType ? type.GenericTypeArguments[0]
            : type.Name.StartsWith("Vectors") ? (hasZ ? typeof(Vector3) : typeof(Vector2))
            : type.Name.StartsWith("Rotations") ? typeof(Quaternion)
            : type.Name.StartsWith("Floats") ? typeof(float) : typeof(uint);
        return Expression.Convert(Expression.Constant(Array.CreateInstance(element, length)), type);
    }

    static Action CallOf(object owner, MethodInfo method, ParameterInfo shortened)
    {
        bool hasZ = owner == null && method.GetParameters().Any(p => p.Name is "axis" or "up" or
            "rotation" or "rotationW") || method.Name == "Cross3";
        var arguments = method.GetParameters().Select(
            p => Argument(p, p == shortened ? Agents - 1 : Agents, hasZ));
        return Expression.Lambda<Action>(
            Expression.Call(owner == null ? null : Expression.Constant(owner), method, arguments))
            .Compile();
    }

    public static void TakesEqualLengthsAndRefusesEachShortOne()
    {
        using var walls = new Walls(new Tiles(4, 4));
        using var mesh = new WalkMesh(new Polygons {
            Vertices = new Vector2[] { new(0, 0), new(4, 0), new(0, 4) }, Corners = [0, 1, 2]
        });
        using var terrain = new RouteTerrain(mesh);
        using var field = new FlowField(terrain, Vector2.One);
        using var fog = new Fog(new Tiles(4, 4));
        const BindingFlags own = BindingFlags.Public | BindingFlags.DeclaredOnly;
        int refusals = 0;
        foreach (object owner in new object[] { null, walls, field, mesh, fog })
        {
            MethodInfo[] methods = owner?.GetType().GetMethods(own | BindingFlags.Instance)
                ?? typeof(Batch).GetMethods(own | BindingFlags.Static);
            foreach (MethodInfo method in methods.Where(m => !m.IsSpecialName && !byHand.Contains(m.Name)))
            {
                CallOf(owner, method, null)();
                foreach (ParameterInfo p in method.GetParameters())
                {
                    if (method.GetParameters().Length == 1 || unsized.Contains(p.Name) ||
                        (method.Name.StartsWith("Scatter") && p.Name == "target"))
                        continue;
                    Throws<ArgumentException>(CallOf(owner, method, p),
                                              $"{method.Name}'s {p.Name}");
                    refusals++;
                }
            }
        }
        Expect(refusals > 300, "the methods to be found");
    }
}
