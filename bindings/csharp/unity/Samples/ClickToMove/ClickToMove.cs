// Add this to an empty object in a new scene, press Play, and click on the ground.
using Swarmtick;
using Swarmtick.Spans;
using UnityEngine;

public sealed class ClickToMove : MonoBehaviour
{
    const int Count = 1000, Side = 64;

    readonly Vector3[] position = new Vector3[Count], velocity = new Vector3[Count];
    readonly Agent[] agents = new Agent[Count];
    readonly Transform[] bodies = new Transform[Count];
    Nav nav;

    // The level is 2D, so the crowd takes x and z.
    CrowdAgents Army => new CrowdAgents {
        Position = VectorsOut.Of(position).XZ, Velocity = VectorsOut.Of(velocity).XZ,
        Agents = agents, Radius = 0.3f, MaxSpeed = 6
    };

    void Start()
    {
        var map = new Tiles(Side, Side);
        SwtBox[] wall = { new SwtBox { MinX = 30, MinY = 12, MaxX = 34, MaxY = 52 } };
        map.Close(new Shapes { Boxes = wall }, 1);
        nav = new Nav(map, Count);

        Show(PrimitiveType.Cube, new Vector3(32, 0, 32), new Vector3(4, 2, 40));
        for (int i = 0; i < Count; i++)
        {
            position[i] = new Vector3(2 + i % 25, 0, 12 + i / 25);
            bodies[i] = Show(PrimitiveType.Sphere, position[i], new Vector3(0.6f, 0.6f, 0.6f));
        }
        Camera.main.orthographic = true;
        Camera.main.orthographicSize = Side / 2;
        Camera.main.transform.position = new Vector3(Side / 2, 20, Side / 2);
        Camera.main.transform.eulerAngles = new Vector3(90, 0, 0);
    }

    void OnGUI()
    {
        if (Event.current.type != EventType.MouseDown)
            return;
        Vector2 mouse = Event.current.mousePosition;
        Vector3 goal = Camera.main.ScreenToWorldPoint(new Vector3(mouse.x, Screen.height - mouse.y, 0));
        nav.Order(Army, new Order { Goal = new Vector2(goal.x, goal.z), Formation = Formation.Box });
    }

    void FixedUpdate()
    {
        nav.Step(Army, Time.fixedDeltaTime);
        for (int i = 0; i < Count; i++)
            bodies[i].position = position[i];
    }

    void OnDestroy() => nav?.Dispose();

    static Transform Show(PrimitiveType shape, Vector3 place, Vector3 size)
    {
        Transform body = GameObject.CreatePrimitive(shape).transform;
        body.position = place;
        body.localScale = size;
        return body;
    }
}
